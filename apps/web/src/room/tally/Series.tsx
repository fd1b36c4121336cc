import { creditedIn } from "@going-once/rules";
import { type MatchView, seatOf } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { useRoom } from "../state/context.ts";

export function Series({ match }: { match: MatchView }): ReactElement {
  const { room, roster, you: me } = useRoom();
  const credited = { seats: match.seats.map((seat) => ({ people: creditedIn(seat), reservedFor: [] })) };
  const teams = match.seats.flatMap(({ team: id, name }, seat) => {
    const team = room.next.teams?.find((each) => each.id === id);
    const you = seatOf(credited, me) === seat;
    return team ? [{ key: `team ${id}`, wins: team.wins, player: { seat, name, you } }] : [];
  });
  const people = roster.people.flatMap(({ id, name, kind, wins }) => {
    const seat = seatOf(credited, id);
    const isListed =
      teams.length === 0 ? wins > 0 || seat !== null : seat !== null && match.seats[seat]?.team === null;
    return isListed
      ? [{ key: `person ${id}`, wins, player: { seat, name, bot: kind === "bot", you: id === me } }]
      : [];
  });
  const standings = [...teams, ...people].sort((a, b) => b.wins - a.wins);
  return (
    <>
      <h3 className="eyebrow ruled">
        <Trans>The series</Trans>
      </h3>
      <ol className="series plain-list" aria-label={t`Series`}>
        {standings.map(({ key, wins, player }) => (
          <li key={key} className="leader">
            <PlayerName {...player} />{" "}
            <b>
              <Plural value={wins} one="# win" other="# wins" />
            </b>
          </li>
        ))}
      </ol>
    </>
  );
}
