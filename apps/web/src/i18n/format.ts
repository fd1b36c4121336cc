import { isolate } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { i18n } from "#i18n";

/** Our English is British, which puts no comma before "and". */
const listLocale = (): string => (i18n.locale === "en" ? "en-GB" : i18n.locale);

/** "Ann, Ben and Cleo". */
export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat(listLocale()).format(names.map(isolate));
}

/** "6, 2, 4". */
export function commaList(items: readonly string[]): string {
  return new Intl.ListFormat(listLocale(), { type: "unit", style: "short" }).format(items);
}

/** A number with a true minus sign, which is as wide as a digit. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** Screen readers often skip a minus sign. */
export function spoken(number: number): string {
  const magnitude = Math.abs(number);
  return number < 0 ? t`minus ${magnitude}` : String(number);
}

/** "1:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const WHEN: Intl.DateTimeFormatOptions = {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

/** A date of the calendar, given as YYYY-MM-DD. It reads the same in every time zone. */
export function calendarDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return new Date(date).toLocaleDateString(i18n.locale, { ...parts, timeZone: "UTC" });
}

export function dayAndTime(at: number): string {
  return new Date(at).toLocaleString(i18n.locale, WHEN);
}
