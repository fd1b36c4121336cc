// Keeps the teams whole as people come and go, in the lobby and in a game.
import { announce } from "../chat/chat.ts";
import { smallest, withMember } from "../lobby/grouping.ts";
import { teamPlayersOf, teamsOf, withTeams } from "../lobby/lineup.ts";
import { message } from "../model/messages.ts";
import type { Person, Room } from "../model/state.ts";
import { peopleIn } from "../people/participants.ts";
import { runningMatch, takesPart } from "../people/people.ts";

export function withTeamsKept(room: Room): Room {
  if (!room.teams) return room;
  const match = runningMatch(room);
  const { teams, people = [] } = match?.seatHistory ?? {};
  // Whoever has had a place in this game knows its secrets, so is not given another.
  const isLate = ({ id, gone }: Person): boolean =>
    !gone && !takesPart(match, id) && !people.some((earlier) => earlier.id === id);
  const seated = teams ? teamPlayersOf(room).players.filter(isLate).reduce(seatLatecomer, room) : room;
  return withTeams(seated, teamsOf(seated));
}

/** They join the smallest team at the table that a bot is not playing for. With none, they wait for the next game. */
function seatLatecomer(room: Room, person: Person): Room {
  const { match, teams } = room;
  if (!match || !teams) return room;
  const open = match.seats.flatMap((held, seat) => {
    const team = teams.find(({ id }) => id === match.seatHistory.teams?.[seat]?.id);
    const hasBot = peopleIn(room, held.people).some(({ kind }) => kind === "bot");
    return team && !hasBot ? [{ ...held, seat, team }] : [];
  });
  const place = smallest(open);
  if (!place) return room;
  const { seat, team, people, reservedFor } = place;
  const seats = match.seats.with(seat, { people: [...people, person.id], reservedFor });
  const joined = smallest([team]) ? withMember(teams, team.id, person.id) : teams;
  return announce({ ...room, teams: joined, match: { ...match, seats } }, message("joined-team"), { person });
}
