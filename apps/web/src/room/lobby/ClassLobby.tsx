import { isolate } from "@going-once/rules";
import type { PersonId } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { GamePieces } from "../../games/GamePieces.tsx";
import { PastGames } from "../../games/PastGames.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { Wish } from "../people/Wish.tsx";
import { ReportButton } from "../report/ReportButton.tsx";
import { type InRoom, useRoom } from "../state/context.ts";
import { RoomSwitch } from "../switches/RoomSwitch.tsx";
import { Members } from "../teams/Members.tsx";
import TeamBoard from "../teams/TeamBoard.tsx";
import TeamMaker from "../teams/TeamMaker.tsx";
import { Invite } from "./Invite.tsx";
import { Settings } from "./Settings.tsx";
import "./ClassLobby.css";

function pupilsIn({ people, host }: InRoom["roster"]): PersonId[] {
  return people.filter(({ id, kind }) => kind === "human" && id !== host).map(({ id }) => id);
}

function PupilCount(): ReactElement {
  const count = pupilsIn(useRoom().roster).length;
  return <Plural value={count} _0="No pupils yet" one="# pupil has joined" other="# pupils have joined" />;
}

function TeacherLobby(): ReactElement {
  const { room, roster } = useRoom();
  const { areTeamsMade, teams, roles } = room.next;
  const placed = teams?.flatMap(({ people }) => people) ?? [];
  const pupils = pupilsIn(roster);
  const left = pupils.filter((id) => !placed.includes(id) && id !== roles.auctioneer?.holder);
  const count = pupils.length;
  return (
    <ol className="class-steps plain-list">
      <Step title={t`Set up the lesson`}>
        <Settings />
      </Step>
      <Step title={t`Let the class in`} isDone={count > 1}>
        <div className="paper column">
          <p className="small">
            <Trans>
              Put the TV view on the board. Pupils scan the code, or type it on the home page. They need no
              account.
            </Trans>
          </p>
          <Invite />
          <div className="class-switches">
            <RoomSwitch name="pickNames" />
            <RoomSwitch name="locked" />
          </div>
        </div>
      </Step>
      <Step title={t`Make teams`} isDone={areTeamsMade}>
        <div className="felt rimmed column">
          <p className="call" role="status">
            <PupilCount />
          </p>
          <TeamMaker />
          {count > 0 && (
            <p className="soft small">
              {areTeamsMade
                ? t`Choose a pupil to move or rename them. A latecomer joins the smallest team, even during the game.`
                : t`A team shares one hand, and its pupils take turns to hold the paddle. They can also share one device.`}
            </p>
          )}
          {areTeamsMade ? <TeamBoard /> : <Members people={placed.toSorted((a, b) => a - b)} />}
          {left.length > 0 && (
            <>
              <h3 className="eyebrow ruled">
                <Trans>Watching</Trans>
              </h3>
              {room.next.isFull && (
                <p className="soft small">
                  <Trans>
                    This game has no more places. These pupils can sit with a team, and share its screen.
                  </Trans>
                </p>
              )}
              <Members people={left} />
            </>
          )}
        </div>
      </Step>
      <Step title={t`Start when the class is ready`}>
        <div className="paper column">
          <p className="small">
            <Trans>
              The pause button, at the top, covers every screen in the room. Chat is off and rude words are
              refused, unless you change that in the menu.
            </Trans>
          </p>
          {room.history.length > 0 && (
            <PastGames games={room.history} newTab below={(id) => <ReportButton review={id} />} />
          )}
        </div>
      </Step>
    </ol>
  );
}

function Step({
  title,
  isDone,
  children,
}: {
  title: string;
  isDone?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <li className="class-step">
      <h2>
        {title} {isDone && <Icon name="check" label={t`done`} />}
      </h2>
      {children}
    </li>
  );
}

/** A pupil has nothing to set, and needs only to know who they are and whom to sit with. */
function PupilLobby(): ReactElement {
  const { room, you, person, nameOf } = useRoom();
  const name = isolate(nameOf(you));
  const team = room.next.teams?.find(({ people }) => people.includes(you));
  return (
    <div className="class-pupil felt rimmed column">
      {!room.next.areTeamsMade && <GamePieces game={room.game} />}
      <h2 className="call">
        <Trans>You are in, as {name}.</Trans>
      </h2>
      {team && room.next.areTeamsMade && (
        <section className="column" aria-label={t`Your team`}>
          <p className="eyebrow ruled">
            <Trans>Your team</Trans>
          </p>
          <p key={team.id} className="class-team display pop" role="status">
            <SeatEmblem seat={team.seat} paddle /> <bdi>{team.name}</bdi>
          </p>
          <Members people={team.people} />
          {team.people.length > 1 && (
            <p className="soft small">
              <Trans>
                Sit together. You take turns to hold the paddle, and the others suggest what to do.
              </Trans>
            </p>
          )}
        </section>
      )}
      {team && !room.next.areTeamsMade && (
        <p>
          <Trans>Your team will show here when your teacher has made the teams.</Trans>
        </p>
      )}
      {!room.next.areTeamsMade && (
        <p className="soft">
          <PupilCount />
        </p>
      )}
      {!team && person(you)?.wish === "play" && (
        <p>
          <Trans>You have no team in the next game. Sit with one, and share its screen.</Trans>
        </p>
      )}
      {person(you)?.wish === "watch" && <Wish />}
    </div>
  );
}

export default function ClassLobby(): ReactElement {
  return useRoom().isHost ? <TeacherLobby /> : <PupilLobby />;
}
