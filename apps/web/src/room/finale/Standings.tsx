import { nth, type Seat } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement } from "react";
import type { SeatedPlayer } from "../../games/screens.ts";
import { placeOf, ranked } from "../../games/shared/places.ts";
import { classes } from "../../ui/classes.ts";
import { CountUp } from "../../ui/effects/CountUp.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import "./Standings.css";

interface Props {
  players: readonly SeatedPlayer[];
  scores: readonly number[];
  lit: readonly Seat[];
  winners: readonly Seat[];
}

/** The rows stay in seat order on the page, and slide to their places, which are numbered only at the end. */
export function Standings({ players, scores, lit, winners }: Props): ReactElement {
  const order = ranked(scores);
  return (
    <ul className="standings plain-list" aria-label={t`Scores so far`}>
      {players.map((player, seat) => (
        <li
          key={seat}
          className={classes("paper", lit.includes(seat) && "lit")}
          style={{ "--row": order.indexOf(seat) } as CSSProperties}
        >
          {winners.length > 0 && <span className="standings-place soft">{placeOf(scores, seat)}</span>}
          <PlayerName seat={seat} {...player} away={false} />
          {winners.includes(seat) && <Icon name="crown" label={t`winner`} />}
          <b>
            <CountUp value={nth(scores, seat)} />
          </b>
        </li>
      ))}
    </ul>
  );
}
