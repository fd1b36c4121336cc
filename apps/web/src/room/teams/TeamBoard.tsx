import { isolate } from "@going-once/rules";
import { ROOM_DEFAULTS, type TeamView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { Seating } from "../../ui/icons/SeatEmblem.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { RenameButton } from "../people/Rename.tsx";
import { useRoom } from "../state/context.ts";
import { Members } from "./Members.tsx";
import "./teams.css";

/** The next game's teams. The host moves anybody; outside a class, people move themselves. */
export default function TeamBoard(): ReactElement {
  const { room, you } = useRoom();
  const teams = room.next.teams ?? [];
  const mine = teams.find(({ people }) => people.includes(you));
  return (
    <Seating people={[]}>
      <ul className="team-board plain-list" aria-label={t`Teams`}>
        {teams.map((team) => (
          <TeamCard key={team.id} team={team} mine={mine?.id} />
        ))}
      </ul>
    </Seating>
  );
}

function TeamCard({ team, mine }: { team: TeamView; mine: number | undefined }): ReactElement {
  const { room, session, you, isHost, act } = useRoom();
  const { id, seat, people, wins } = team;
  const name = isolate(team.name);
  const isFree = !room.isClass && mine !== undefined;
  return (
    <li className={id === mine ? "team-card well lit" : "team-card well"}>
      <div className="team-card-head">
        <PlayerName seat={seat} name={team.name} />
        {wins > 0 && (
          <span className="plaque series-wins">
            <Icon name="crown" /> <Plural value={wins} one="# win" other="# wins" />
          </span>
        )}
        {(isHost || (isFree && id === mine && !room.switches.pickNames)) && (
          <RenameButton
            small
            title={t`Rename ${name}`}
            name={team.name}
            save={(name) => session.send({ type: "name-team", team: id, name })}
          />
        )}
      </div>
      <Members people={people} />
      {people.length === 0 && (
        <p className="soft small">
          <Trans>Nobody yet. An empty team does not play.</Trans>
        </p>
      )}
      {isFree && id !== mine && people.length < ROOM_DEFAULTS.peopleASeat && (
        <Button variant="quiet" icon="plus" onClick={() => act({ type: "join-team", person: you, team: id })}>
          <Trans>Join {name}</Trans>
        </Button>
      )}
    </li>
  );
}
