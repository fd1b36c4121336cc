// This device's first try at each day's auction, and the streak that they make.
import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { type Preference, preference } from "./preference.ts";
import { readStored } from "./storage.ts";

const KEY = "daily";
/** Over five years, in about 400 kB. */
const MOST_KEPT = 2000;
const DAY_MS = 86_400_000;

const short = z.string().check(z.maxLength(64));

const firstTrySchema = z.object({
  /** The deal's, as YYYY-MM-DD. */
  date: short.check(z.refine((date) => date !== "" && addDays(date, 0) === date)),
  language: short,
  startedAt: z.number(),
  /** It was begun on its own date. Only those make a streak. */
  onTheDay: z.boolean(),
  /** The room's code. */
  room: short,
  /** Absent until the game has ended. `early` is a game that was given up. */
  result: z.optional(z.object({ score: z.int(), won: z.boolean(), early: z.boolean(), review: short })),
});
export const firstTriesSchema = z.array(firstTrySchema).check(z.maxLength(MOST_KEPT));

export type FirstTry = z.infer<typeof firstTrySchema>;
export type Day = Pick<FirstTry, "date" | "language">;

/** Oldest date first. */
export const firstTries: Preference<FirstTry[]> = preference(KEY, firstTriesSchema, []);

/** Counts in UTC, where every day is as long as the next. Empty if `date` is no date. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toJSON()?.slice(0, 10) ?? "";
}

/** The date on this device's own calendar. */
export function today(now: Date = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}

function everyMinute(listener: () => void): () => void {
  const timer = setInterval(listener, 60_000);
  // A phone's timers stand still while it sleeps.
  document.addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", listener);
  };
}

/** It follows the clock past midnight. */
export function useToday(): string {
  return useSyncExternalStore(everyMinute, today, today);
}

export function firstTryAt({ date, language }: Day, tries: readonly FirstTry[]): FirstTry | undefined {
  return tries.find((each) => each.date === date && each.language === language);
}

/** As another tab may have left them. */
export function storedTries(): FirstTry[] {
  return readStored(KEY, firstTriesSchema) ?? [];
}

/** Adds tries, from here or from another device. Of two at one deal the earlier stands, and its result is final. */
export function mergeTries(others: readonly FirstTry[]): void {
  const byDay = new Map<string, FirstTry>();
  for (const each of [...storedTries(), ...others]) {
    const day = `${each.date} ${each.language}`;
    const kept = byDay.get(day);
    if (!kept || (kept.room === each.room ? !kept.result : each.startedAt < kept.startedAt))
      byDay.set(day, each);
  }
  firstTries.set([...byDay.values()].sort((a, b) => a.date.localeCompare(b.date)).slice(-MOST_KEPT));
}

/** Notes a game of a day's deal. Only the first counts, so any later one changes nothing. */
export function noteTry(day: Day, room: string, result?: FirstTry["result"]): void {
  const first = firstTryAt(day, storedTries());
  const begun = first ?? { ...day, startedAt: Date.now(), onTheDay: day.date === today(), room };
  mergeTries(begun.room === room ? [{ ...begun, result }] : []);
}

/** Whether it counts towards a streak. */
export function isCounted({ onTheDay, result }: FirstTry): boolean {
  return onTheDay && result?.early === false;
}

/** Days in a row with a game played to its end, in any language. The current run stands until today is over. */
export function streakOf(
  tries: readonly FirstTry[],
  date: string = today(),
): { current: number; best: number } {
  const runs = new Map<string, number>();
  const counted = tries.filter(isCounted);
  for (const day of counted.map((each) => each.date).sort())
    runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  // Somebody who has flown west may have played tomorrow's already.
  const current = [1, 0, -1].map((days) => runs.get(addDays(date, days))).find(Boolean) ?? 0;
  return { current, best: Math.max(0, ...runs.values()) };
}
