import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { i18n } from "#i18n";
import type { Score } from "../../device/record/record.ts";
import { Chart } from "../../games/shared/review/Chart.tsx";
import { scaleFor } from "../../games/shared/review/scale.ts";
import { dayAndTime, signed, spoken } from "../../i18n/format.ts";

const timeOf = ({ minute }: Score): number => minute * 60_000;
const dayOf = (score: Score): string =>
  new Date(timeOf(score)).toLocaleDateString(i18n.locale, { month: "short", day: "numeric" });

/** A dot a game, evenly spaced, so that one evening's games can be told apart. */
export function ScoreChart({ scores }: { scores: readonly Score[] }): ReactElement {
  const values = scores.map(({ score }) => score);
  const scale = scaleFor(values);
  const dots = scores.map((each, at) => ({
    ...each,
    x: (100 * (at + 0.5)) / scores.length,
    y: scale.down(each.score),
  }));
  const days = [...new Set([...scores.slice(0, 1), ...scores.slice(-1)].map(dayOf))];
  const [count, least, most] = [scores.length, spoken(Math.min(...values)), spoken(Math.max(...values))];
  return (
    <div className="score-chart">
      <Chart
        summary={plural(count, {
          one: `Your score in your last game: ${most}.`,
          other: `Your scores in your last # games, from ${least} to ${most}.`,
        })}
        scale={scale}
        across={days.map((text, at) => ({ text, at: days.length === 1 ? 50 : 8 + 84 * at }))}
        overlay={
          <p className="score-key" aria-hidden="true">
            <Trans>A gold dot is a win</Trans>
          </p>
        }
        tableName={t`Latest scores, as a table`}
        table={
          <>
            <thead>
              <tr>
                <th>{t`When`}</th>
                <th>{t`Score`}</th>
                <th>{t`Result`}</th>
              </tr>
            </thead>
            <tbody>
              {scores.toReversed().map((each) => (
                <tr key={each.id}>
                  <td>{dayAndTime(timeOf(each))}</td>
                  <td>{signed(each.score)}</td>
                  <td>
                    {each.won
                      ? t({ message: "Won", context: "a game" })
                      : t({ message: "Lost", context: "a game" })}
                  </td>
                </tr>
              ))}
            </tbody>
          </>
        }
      >
        {dots.slice(1).map(({ id, x, y }, at) => (
          <line
            key={id}
            className="score-line"
            x1={`${dots[at]?.x}%`}
            y1={`${dots[at]?.y}%`}
            x2={`${x}%`}
            y2={`${y}%`}
          />
        ))}
        {dots.map(({ id, x, y, won }) => (
          <circle
            key={id}
            className="score-dot"
            data-won={won || undefined}
            cx={`${x}%`}
            cy={`${y}%`}
            r={won ? 5 : 3}
          />
        ))}
      </Chart>
    </div>
  );
}
