import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { useRoom } from "../state/context.ts";
import "./TeamRoll.css";

/** For a big screen: where everybody finds their team, or until there are teams, their name. */
export function TeamRoll(): ReactElement {
  const { room, nameOf } = useRoom();
  const { teams, areTeamsMade, seats, players } = room.next;
  const names = (ids: readonly number[]): ReactElement[] => ids.map((id) => <bdi key={id}>{nameOf(id)}</bdi>);
  if (!areTeamsMade)
    return <p className="team-roll team-roll-names">{names(players.toSorted((a, b) => a - b))}</p>;
  return (
    <ul className="team-roll plain-list" aria-label={t`Teams`}>
      {[...seats.entries()].map(([seat, people]) => {
        const team = teams?.find((each) => each.seat === seat);
        return (
          <li key={seat} className="well">
            <PlayerName seat={seat} name={team?.name ?? nameOf(people[0] ?? null)} />
            {team && <p className="team-roll-names">{names(people)}</p>}
          </li>
        );
      })}
    </ul>
  );
}
