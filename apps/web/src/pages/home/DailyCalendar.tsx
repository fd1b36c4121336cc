import { times } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement } from "react";
import { i18n } from "#i18n";
import { addDays, type FirstTry, firstTryAt, isCounted } from "../../device/daily.ts";
import { calendarDate } from "../../i18n/format.ts";
import { IconButton } from "../../ui/controls/Button.tsx";
import "./DailyCalendar.css";

const A_MONDAY = "2024-01-01";

interface Props {
  /** As YYYY-MM. */
  month: string;
  today: string;
  tries: readonly FirstTry[];
  onMonth: (month: string) => void;
  onPick: (date: string) => void;
}

function labelOf(date: string, first: FirstTry | undefined): string {
  const day = calendarDate(date);
  if (!first) return day;
  if (!first.result) return t`${day}: not finished`;
  const { score } = first.result;
  return t`${day}: ${plural(score, { one: "# point", other: "# points" })}`;
}

export function DailyCalendar({ month, today, tries, onMonth, onPick }: Props): ReactElement {
  const start = `${month}-01`;
  const dates = times(31, (days) => addDays(start, days)).filter((date) => date.startsWith(month));
  const isLatest = today.startsWith(month);
  return (
    <>
      <div className="daily-month">
        <IconButton
          icon="arrow-left"
          label={t`Previous month`}
          onClick={() => onMonth(addDays(start, -1).slice(0, 7))}
        />
        <h3 aria-live="polite">{calendarDate(start, { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon="arrow-right"
          label={t`Next month`}
          aria-disabled={isLatest}
          onClick={() => isLatest || onMonth(addDays(start, 31).slice(0, 7))}
        />
      </div>
      <div
        className="daily-calendar"
        style={{ "--first": new Date(start).getUTCDay() || 7 } as CSSProperties}
      >
        {times(7, (days) => addDays(A_MONDAY, days)).map((date) => (
          <span key={date} className="eyebrow" aria-hidden="true">
            {calendarDate(date, { weekday: "narrow" })}
          </span>
        ))}
        {dates.map((date) => {
          const first = firstTryAt({ date, language: i18n.locale }, tries);
          return (
            <button
              key={date}
              type="button"
              disabled={date > today}
              aria-label={labelOf(date, first)}
              aria-current={date === today ? "date" : undefined}
              data-counted={(first && isCounted(first)) || undefined}
              onClick={() => onPick(date)}
            >
              {Number(date.slice(-2))}
              {first && <b>{first.result?.score ?? "…"}</b>}
            </button>
          );
        })}
      </div>
    </>
  );
}
