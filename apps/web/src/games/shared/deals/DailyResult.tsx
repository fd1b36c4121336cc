import { languageOf } from "@going-once/languages";
import { nth, type Seat } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { type Day, firstTries, firstTryAt, isCounted, streakOf, useToday } from "../../../device/daily.ts";
import { usePreference } from "../../../device/preference.ts";
import { calendarDate } from "../../../i18n/format.ts";
import { Streak, streakText } from "../../Streak.tsx";
import { placeOf } from "../places.ts";
import type { FinishedGame } from "./finished-game.ts";
import { Share } from "./Share.tsx";

const MEDALS = ["🥇", "🥈", "🥉"];

interface Props extends FinishedGame {
  seat: Seat;
  day: Day;
  isPractice: boolean;
  /** A challenge's button, to go beside the one that shares. */
  children?: ReactNode;
}

/** The score beside the best that could have been done, the streak, and lines to share. */
export function DailyResult(props: Props): ReactElement {
  const { review, show, table, tally, seat, day, isPractice, children } = props;
  const [tries] = usePreference(firstTries);
  const first = firstTryAt(day, tries);
  const isToday = useToday() === day.date;
  const score = nth(tally.scores, seat);
  const [place, players] = [placeOf(tally.scores, seat), tally.scores.length];
  const points = plural(score, { one: "# point", other: "# points" });
  const date = calendarDate(day.date, { dateStyle: "medium" });
  const firstScore = first?.result?.score;
  const { current } = streakOf(tries);
  const mark = isPractice ? t`Practice` : tally.early ? t`Ended early` : null;
  const isLast = place > 1 && score === Math.min(...tally.scores);
  const withMedal = isLast ? points : `${MEDALS[place - 1]} ${points}`;

  const share = (lines: readonly string[], legend: string): ReactElement => (
    <>
      {!isPractice && isToday && <Streak />}
      <Share
        isMain
        label={t`Share your result`}
        title={t`Your result, with no spoilers`}
        path=""
        legend={legend}
        lines={[
          `${t`Going Once`} · ${date} · ${languageOf(day.language).name}`,
          mark ? `${points} · ${mark}` : withMedal,
          ...lines,
          ...(!isPractice && isToday && first && isCounted(first) ? [`🔥 ${streakText(current)}`] : []),
        ]}
      >
        {children}
      </Share>
    </>
  );
  return (
    <section className="deal-result column" aria-label={t`Your daily result`}>
      <div className="deal-score felt rimmed">
        <p className="eyebrow">{t`Daily auction · ${date}`}</p>
        <p className="call pop">{points}</p>
        {!tally.early && (
          <p>{place === 1 ? t`Nobody at the table did better.` : t`Place ${place} of ${players}.`}</p>
        )}
        {mark && <p className="plaque">{mark}</p>}
        {isPractice && firstScore !== undefined && (
          <p className="small">
            <Trans>Your first try stands, with {firstScore}.</Trans>
          </p>
        )}
      </div>
      {show.Daily && <show.Daily table={table} seat={seat} review={review} share={share} />}
    </section>
  );
}
