import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { addDays, firstTries, isCounted, streakOf, useToday } from "../device/daily.ts";
import { usePreference } from "../device/preference.ts";
import { calendarDate } from "../i18n/format.ts";
import { Icon } from "../ui/icons/Icon.tsx";
import "./Streak.css";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

export function streakText(days: number): string {
  return plural(days, { one: "# day in a row", other: "# days in a row" });
}

/** The last seven days, with a coin for each that was played. */
export function Streak(): ReactElement {
  const [tries] = usePreference(firstTries);
  const today = useToday();
  const { current, best } = streakOf(tries, today);
  return (
    <div className="streak">
      <div className="streak-week" aria-hidden="true">
        {WEEK.map((days) => addDays(today, days)).map((date) => {
          const isPlayed = tries.some((each) => each.date === date && isCounted(each));
          return (
            <span key={date} data-played={isPlayed || undefined}>
              {isPlayed ? <Icon name="check" /> : calendarDate(date, { weekday: "narrow" })}
            </span>
          );
        })}
      </div>
      <p className="small">
        {current > 0 ? <b>{streakText(current)}</b> : t`Play each day for a streak`}
        {best > current && ` · ${t`Longest: ${best}`}`}
      </p>
    </div>
  );
}
