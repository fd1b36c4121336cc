import { nth, type Seat, sum, type Tally } from "@going-once/rules";
import type { Majority } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { signed } from "../../../i18n/format.ts";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import type { SeatedPlayer } from "../../screens.ts";
import { ranked } from "../../shared/places.ts";
import { Collection } from "./Collection.tsx";
import "./ScoreTable.css";

interface Props {
  numbers: readonly Majority[];
  players: readonly SeatedPlayer[];
  /** At the end: ranks the players, and crowns the winners. */
  tally?: Tally;
}

/** Every collection, and what it scores. */
export function ScoreTable({ numbers, players, tally }: Props): ReactElement {
  const total = (seat: Seat): number =>
    sum(numbers.map(({ number, scorers }) => (scorers.includes(seat) ? number : 0)));
  const seats = tally ? ranked(players.map((_, seat) => total(seat))) : [...players.keys()];
  return (
    <table className="hg-score-table" aria-label={t`Collections`}>
      <thead className="visually-hidden">
        <tr>
          <th scope="col">
            <Trans>Player</Trans>
          </th>
          <th scope="col">
            <Trans>Cards</Trans>
          </th>
          <th scope="col">
            <Trans>Score</Trans>
          </th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <PlayerName seat={seat} {...nth(players, seat)} away={false} />
              {tally?.winners.includes(seat) && !tally.early && <Icon name="crown" label={t`winner`} />}
            </th>
            <td>
              <Collection seat={seat} numbers={numbers} />
            </td>
            <td className="display">
              <span>{signed(total(seat))}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
