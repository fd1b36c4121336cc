import type { Hourglass } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import { type ReactElement, useRef } from "react";
import type { TallyProps } from "../../screens.ts";
import { useFit } from "../../shared/fit.ts";
import { Verdict } from "../guide/Verdict.tsx";
import { ScoreTable } from "../scores/ScoreTable.tsx";
import { standingOf } from "../scores/standing.ts";
import "./Tally.css";

export function Tally({ table, players, tv }: TallyProps<Hourglass>): ReactElement {
  const { numbers } = standingOf(table);
  const root = useRef<HTMLDivElement>(null);
  useFit(root, "[data-tv]", JSON.stringify(players));
  const tally = table.phase.name === "tally" ? table.phase.tally : undefined;
  return (
    <div ref={root} className="hg-tally-room">
      <div className="hg-tally paper" data-tv={tv || undefined}>
        {table.options.guided && tally?.early === false ? (
          <Verdict held={numbers.filter(({ leaders }) => leaders.length > 0)} players={players} />
        ) : (
          <p className="hg-tally-rule soft small">
            {table.options.tiesScoreNothing
              ? t`Whoever holds the most of a number scores it once. A tie scores for nobody. A hollow number scored nothing.`
              : t`Whoever holds the most of a number scores it once. A tie scores for all in it. A hollow number scored nothing.`}
          </p>
        )}
        <ScoreTable numbers={numbers} players={players} tally={tally} />
      </div>
    </div>
  );
}
