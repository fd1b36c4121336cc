import { nth } from "@going-once/rules";
import { type Card, type Hourglass, pickOrder } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent } from "react";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import { PlayingCard } from "../../../ui/pieces/PlayingCard.tsx";
import type { TableProps } from "../../screens.ts";
import { Bubble } from "../../shared/show/Bubble.tsx";
import { useRemarks } from "../../shared/show/remarks.ts";
import type { Beat } from "../pace/beats.ts";
import { Reveal } from "../table/Reveal.tsx";
import { Table } from "../table/Table.tsx";
import { face } from "../wording.ts";
import { LINES } from "./lines.ts";
import { occasionsOf } from "./occasions.ts";
import "./Tv.css";

type Props = TableProps<Hourglass>;

function Bids({ bids, players }: Pick<Props, "players"> & { bids: readonly Card[] }): ReactElement {
  const columns = bids.length > 4 ? Math.ceil(bids.length / 2) : bids.length;
  return (
    <ol
      className="hg-centre-bids plain-list"
      aria-label={t`Bids, in picking order`}
      style={{ "--columns": columns, "--rows": Math.ceil(bids.length / columns) } as CSSProperties}
    >
      {pickOrder(bids).map((seat, place) => (
        <li key={seat} style={{ "--flip-delay": `${0.2 + (0.8 * place) / bids.length}s` } as CSSProperties}>
          <PlayingCard {...face(nth(bids, seat))} flipIn />
          <PlayerName seat={seat} name={nth(players, seat).name} />
        </li>
      ))}
    </ol>
  );
}

/** The bids, and each picked stack, turn over in the middle of the table. */
function Centre({ beat, players, say, storageKey }: Props & { beat: Beat | null }): ReactElement | null {
  const [remark, notice] = useRemarks(LINES, storageKey, (text) => say(text, "remark"));
  const begin = useEffectEvent(() => notice(beat ? occasionsOf(beat, players) : [], true));
  useEffect(() => begin(), [beat]);

  if (beat?.event.type !== "bids" && beat?.event.type !== "picked") return null;
  const { event, table } = beat;
  return (
    <div className="hg-centre felt lit" data-covers-table>
      <div className="hg-centre-cards">
        {event.type === "bids" ? (
          <Bids bids={event.bids} players={players} />
        ) : (
          <Reveal key={event.seat} pick={event} table={table} players={players} />
        )}
      </div>
      <Bubble remark={remark} idle={event.type === "bids" && t`The lowest bid picks first.`} />
    </div>
  );
}

export function Tv(props: Props): ReactElement {
  return <Table {...props} hand={null} centre={(beat) => <Centre {...props} beat={beat} />} />;
}
