import { nth, type Seat, times } from "@going-once/rules";
import { pickOrder, type Table } from "@going-once/rules/hourglass";
import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement } from "react";
import { classes } from "../../../ui/classes.ts";
import { CountUp } from "../../../ui/effects/CountUp.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import type { SeatedPlayer } from "../../screens.ts";
import { Collection } from "../scores/Collection.tsx";
import type { Standing } from "../scores/standing.ts";
import { ordinal } from "../wording.ts";
import { pickOf } from "./worth.ts";
import "./Seats.css";

interface Props {
  table: Table;
  players: readonly SeatedPlayer[];
  standing: Standing;
  active: Seat | null;
  hidesScores: boolean;
}

export function Seats({ table, players, standing, active, hidesScores }: Props): ReactElement {
  const { phase } = table;
  const columns = players.length > 3 ? Math.ceil(players.length / 2) : players.length;
  return (
    <ol
      className="hg-seats plain-list"
      aria-label={t`Players`}
      style={{ "--columns": columns } as CSSProperties}
      data-crowded={players.length > 5 || undefined}
    >
      {players.map((player, seat) => {
        const { away, cardsInHand } = nth(table.players, seat);
        const score = hidesScores ? "?" : <CountUp value={nth(standing.scores, seat)} />;
        return (
          <li
            key={seat}
            className={classes("hg-seat well", seat === active && "lit")}
            aria-current={seat === active || undefined}
            data-seat={seat}
            data-you={player.you || undefined}
          >
            <PlayerName seat={seat} {...player} away={false} />
            <span className="hg-seat-cards">
              {(away || player.away) && (
                <span className="player-mark">
                  <Trans context="mark after a name">away</Trans>
                </span>
              )}
              {phase.name === "pick" && !pickOf(table, seat) && (
                <span className="hg-place soft">
                  <Trans comment="The position is 1st, 2nd and so on. Only a screen reader reads the tagged part">
                    <span className="visually-hidden">picks </span>
                    {ph({ position: ordinal(pickOrder(phase.bids).indexOf(seat) + 1) })}
                  </Trans>
                </span>
              )}
              {cardsInHand > 0 && (
                <span
                  className="hg-backs"
                  role="img"
                  aria-label={t({ message: `${cardsInHand} in hand`, comment: "A number of cards" })}
                >
                  {times(cardsInHand, (place) => (
                    <i key={place} />
                  ))}
                </span>
              )}
            </span>
            <b className="hg-seat-score">
              <Trans>
                <span className="visually-hidden">score </span>
                {score}
              </Trans>
            </b>
            <Collection seat={seat} numbers={standing.numbers} />
          </li>
        );
      })}
    </ol>
  );
}
