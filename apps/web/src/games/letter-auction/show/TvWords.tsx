import type { CrowdView } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { SeatEmblem } from "../../../ui/icons/SeatEmblem.tsx";
import { Bidders } from "../bidders/Bidders.tsx";
import { TableNews } from "../news/TableNews.tsx";
import type { WordsProps } from "../props.ts";
import { WordsClock } from "../words/WordsClock.tsx";
import "./TvWords.css";

export function wordsText(): string {
  return t`Words are secret until the finale. What would you make of these racks?`;
}

function crowdText({ building, backing }: CrowdView): string | null {
  if (building > 0)
    return plural(building, { one: "# spectator is trying a rack", other: "# spectators are trying a rack" });
  return backing > 0
    ? plural(backing, { one: "# spectator backs a seat", other: "# spectators back a seat" })
    : null;
}

/** The words phase on a big screen: the clock, who is done, the crowd and the trades, but nobody's words. */
export function TvWords({ crowdView, ...props }: WordsProps & { crowdView: CrowdView }): ReactElement {
  const { table, phase, players } = props;
  const bidders = phase.done.length;
  const done = phase.done.filter(Boolean).length;
  const ofCrowd = crowdText(crowdView);
  return (
    <>
      <div className="la-tv-progress paper">
        <h2 className={phase.timeCalled ? "bad" : undefined}>
          {phase.timeCalled ? t`Time is called` : t`Words and trades`}
        </h2>
        <WordsClock {...props} />
        <p className="la-tv-done">
          <span aria-hidden="true">
            {phase.done.map((isDone, seat) =>
              isDone ? <SeatEmblem key={seat} seat={seat} /> : <i key={seat} />,
            )}
          </span>
          <Trans>
            {done} of {bidders} done
          </Trans>
        </p>
        {ofCrowd && (
          <p className="la-tv-crowd">
            <Icon name="people" /> {ofCrowd}
          </p>
        )}
        <div className="la-tv-news">
          <TableNews table={table} players={players} />
        </div>
      </div>
      <section className="la-racks felt rimmed" aria-label={t`The racks`}>
        <Bidders table={table} players={players} />
      </section>
    </>
  );
}
