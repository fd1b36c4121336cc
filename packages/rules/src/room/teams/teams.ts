// Making teams and changing them, between games.
import { randomFrom, type Seed } from "../../core/random.ts";
import { accept, type Result } from "../../core/result.ts";
import { renameTeamInHistory } from "../../record/seat-history.ts";
import { withWaitingSeated } from "../lobby/draw.ts";
import { emptyTeams, fitted, teamRange, withMember } from "../lobby/grouping.ts";
import { teamPlayersOf, teamsOf, withTeams } from "../lobby/lineup.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import { refuse } from "../model/messages.ts";
import type { Person, Room } from "../model/state.ts";
import { withHistories } from "../people/histories.ts";
import { plainName } from "../people/people.ts";

export function makeTeams(room: Room, count: number, chance: Seed): Result<Room> {
  if (count === 0) return room.teams ? accept({ ...room, teams: null }) : refuse("no-change");
  const { players, seats } = teamPlayersOf(room);
  const range = teamRange(players.length, seats);
  if (count < range.least || count > range.most) return refuse("bad-count.teams", range);
  // Those who are gone are dealt last, so that the teams are even without them.
  const order = randomFrom(chance)
    .shuffled(players)
    .sort((a, b) => Number(a.gone) - Number(b.gone));
  const empty = emptyTeams(count, room.teams ?? [], room.teamsMade);
  const ids = order.map(({ id }) => id);
  // Teams make room for those who had found the table full.
  return accept(withWaitingSeated(withTeams(room, fitted(empty, ids, count, room.teamsMade))));
}

/** When the host moves somebody into a full team, its last member takes the place that they left. */
export function joinTeam(room: Room, by: Person, person: Person, id: number): Result<Room> {
  const teams = teamsOf(room) ?? [];
  const to = teams.find((team) => team.id === id);
  if (!to) return refuse("no-such-team");
  if (!teamPlayersOf(room).players.includes(person)) return refuse("only-watching");
  if (to.people.includes(person.id)) return refuse("no-change");
  const most = ROOM_DEFAULTS.peopleASeat;
  const displaced = to.people[most - 1];
  if (displaced === undefined) return accept(withTeams(room, withMember(teams, id, person.id)));
  if (by.id !== room.host) return refuse("seat-full", { most });
  const from = teams.find(({ people }) => people.includes(person.id));
  return accept(withTeams(room, withMember(withMember(teams, from?.id ?? 0, displaced), id, person.id)));
}

export function nameTeam(room: Room, id: number, name: string): Result<Room> {
  const teams = teamsOf(room) ?? [];
  const team = teams.find((each) => each.id === id);
  if (!team) return refuse("no-such-team");
  if (team.name === name) return refuse("no-change");
  const isTaken = teams.some((other) => other !== team && plainName(other.name) === plainName(name));
  return isTaken ? refuse("team-name-taken") : accept(withTeamName(withTeams(room, teams), id, name));
}

/** As with a person's, the old name stays nowhere. */
export function withTeamName(room: Room, id: number, name: string): Room {
  const teams = room.teams?.map((team) => (team.id === id ? { ...team, name } : team)) ?? null;
  return withHistories({ ...room, teams }, (history) => renameTeamInHistory(history, id, name));
}
