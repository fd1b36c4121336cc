import { plural } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { i18n } from "#i18n";
import { type FirstTry, firstTries, firstTryAt, useToday } from "../../device/daily.ts";
import { usePreference } from "../../device/preference.ts";
import { Challenge } from "../../games/shared/deals/Challenge.tsx";
import { DailyResult } from "../../games/shared/deals/DailyResult.tsx";
import { useFinishedGame } from "../../games/shared/deals/finished-game.ts";
import { calendarDate } from "../../i18n/format.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { DailyCalendar } from "./DailyCalendar.tsx";
import { PlayDay } from "./PlayDay.tsx";

function Result({ first, review, score }: { first: FirstTry; review: string; score: number }): ReactElement {
  const game = useFinishedGame(review);
  if (game?.ok)
    return (
      <DailyResult {...game.value} seat={0} day={first} isPractice={false}>
        <Challenge game={game.value.record.game} review={review} seat={0} who={null} points={score} />
      </DailyResult>
    );
  return (
    <>
      <p className="call">{plural(score, { one: "You scored # point.", other: "You scored # points." })}</p>
      {/* A result that came by the new-device link may have no review. */}
      {game && review && <p className="soft small">{worded(game)}</p>}
    </>
  );
}

/** A calendar of the days so far, and one day's result or the way to play it. */
export default function DailyDays({ opensOn }: { opensOn: string | null }): ReactElement {
  const today = useToday();
  const [tries] = usePreference(firstTries);
  const [date, setDate] = useState(opensOn);
  const [month, setMonth] = useState(today.slice(0, 7));
  const root = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone.
  useEffect(() => {
    if (document.activeElement === document.body) root.current?.focus();
  }, [date]);

  const day = date === null ? null : { date, language: i18n.locale };
  const first = day ? firstTryAt(day, tries) : undefined;
  return (
    <div ref={root} className="daily-days column" tabIndex={-1}>
      {day ? (
        <>
          {first?.result ? (
            <Result first={first} {...first.result} />
          ) : (
            <h3>{calendarDate(day.date, { dateStyle: "full" })}</h3>
          )}
          {!first && day.date < today && (
            <p>
              <Trans>An earlier day gets its score in your calendar, but does not mend a streak.</Trans>
            </p>
          )}
          <PlayDay day={day} first={first} />
          <Button variant="quiet" icon="arrow-left" onClick={() => setDate(null)}>
            <Trans>All days</Trans>
          </Button>
        </>
      ) : (
        <DailyCalendar month={month} today={today} tries={tries} onMonth={setMonth} onPick={setDate} />
      )}
    </div>
  );
}
