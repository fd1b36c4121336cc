// Who would play the next game, in which roles, and under which options.
import { resolveOptions } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Participants } from "../../core/participants.ts";
import { GAMES } from "../../games/registry.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { Match, Person, PersonId, RoleHolders, Room, Settings, Team } from "../model/state.ts";
import { participantsOf, peopleIn } from "../people/participants.ts";
import { personOf } from "../people/people.ts";
import { emptyTeams, evenTeamCount, fitted } from "./grouping.ts";

export interface Lineup extends Pick<Match, "seats" | "roles"> {
  /** By seat, in a game for teams. */
  readonly teams: readonly (Team | null)[] | null;
  readonly participants: Participants;
  readonly options: object;
}

export const CLASS_PRESET = "class";

/** A class is the whole room's, so it goes with it from one game to the other. */
export function settingsOf(room: Room): Settings {
  const { presets, partyPreset } = GAMES[room.game];
  const { preset, changes = {} } = room.settings[room.game] ?? {};
  if (room.isClass) return { preset: CLASS_PRESET, changes };
  const usual = room.party ? partyPreset : nth(presets, 0).id;
  return { preset: preset === undefined || preset === CLASS_PRESET ? usual : preset, changes };
}

/** A preset with changes on top, in the room's language. */
export function optionsIn(
  { game, language }: Room,
  preset: string,
  changes: object,
  players: number,
): object {
  return resolveOptions(GAMES[game], preset, { ...changes, language }, players);
}

/**
 * A role goes to whoever was chosen for it, or else to the host, unless the room is a party's or the host
 * is the only human among bots. A teacher has it in any case. Nobody gets two.
 */
function nextRoleHolders(room: Room): RoleHolders {
  const { roles } = GAMES[room.game];
  const holders: Record<string, PersonId | null> = Object.fromEntries(roles.map(({ id }) => [id, null]));
  const give = (role: string, person: PersonId | null): void => {
    if (!Object.values(holders).includes(person)) holders[role] = person;
  };
  for (const { id } of roles) {
    const chosen = personOf(room, room.nextRoles[id] ?? null);
    if (chosen && !chosen.gone) give(id, chosen.id);
  }
  const willing = room.people.filter(({ wish, gone }) => wish === "play" && !gone);
  const humans = willing.filter(({ kind }) => kind === "human");
  const isAmongBots = humans.length === 1 && willing.length > 1;
  const hostPlays = room.party || isAmongBots || !humans.some(({ id }) => id === room.host);
  if (hostPlays && !room.isClass) return holders;
  for (const { id, startsWithHost } of roles)
    if (startsWithHost && !(id in room.nextRoles)) give(id, room.host);
  return holders;
}

/** Those who wish to play the next game, gone or not. A teacher and a role's holder have no place among them. */
function playersOf(room: Room, roles = nextRoleHolders(room)): Person[] {
  const others = [...Object.values(roles), room.isClass ? room.host : null];
  return room.people.filter(({ id, wish }) => wish === "play" && !others.includes(id));
}

/** The people to put in teams, and how many seats the bots leave for them. */
export function teamPlayersOf(room: Room): { players: Person[]; seats: number } {
  const all = playersOf(room);
  const players = all.filter(({ kind }) => kind === "human");
  return { players, seats: Math.max(0, GAMES[room.game].mostSeats - (all.length - players.length)) };
}

/** The next game's teams. Until a teacher makes some, a class is dealt out in the order in which it came. */
export function teamsOf(room: Room): Team[] | null {
  if (!room.teams && !room.isClass) return null;
  const { players, seats } = teamPlayersOf(room);
  // Those who are here come first, in case the table is too small for everybody.
  const ids = players.toSorted((a, b) => Number(a.gone) - Number(b.gone)).map(({ id }) => id);
  const teams = room.teams ?? emptyTeams(evenTeamCount(ids.length, seats), [], room.teamsMade);
  return fitted(teams, ids, seats, room.teamsMade);
}

/** Gives the same room back if these are the teams that it has. */
export function withTeams(room: Room, teams: readonly Team[] | null): Room {
  if (JSON.stringify(teams) === JSON.stringify(room.teams)) return room;
  return { ...room, teams, teamsMade: Math.max(room.teamsMade, ...(teams ?? []).map(({ id }) => id)) };
}

export function lineupOf(room: Room): Lineup {
  const game = GAMES[room.game];
  const roles = nextRoleHolders(room);
  const all = teamsOf(room);
  // A team is dealt in whole, since a pupil's screen may only have gone to sleep.
  const teams = all?.filter(({ people }) => peopleIn(room, people).some(({ gone }) => !gone)) ?? [];
  const alone = playersOf(room, roles).filter(({ kind, gone }) => !gone && (kind === "bot" || !all));
  const needed = game.roles.flatMap(({ id, playsBelow }) =>
    teams.length + alone.length < playsBelow && !room.isClass ? (roles[id] ?? []) : [],
  );
  const seated = [
    ...needed.map((id) => [id]),
    ...teams.map(({ people }) => people),
    ...alone.map(({ id }) => [id]),
  ];
  const seats = seated.map((people) => ({ people, reservedFor: [] }));
  const { preset, changes } = settingsOf(room);
  // Until there are enough players, show the options as the smallest table would have them.
  const options = optionsIn(room, preset, changes, Math.max(2, seats.length));
  return {
    seats,
    roles,
    teams: all && seated.map((people) => teams.find((team) => team.people === people) ?? null),
    options,
    participants: participantsOf(room, { seats, roles }),
  };
}

/** Whether one more person could not play. */
export function isTableFull(room: Room): boolean {
  if (!room.teams && !room.isClass) return lineupOf(room).seats.length >= GAMES[room.game].mostSeats;
  const { players, seats } = teamPlayersOf(room);
  return players.length >= seats * ROOM_DEFAULTS.peopleASeat;
}

/** A bot needs a whole seat, and pushes nobody out of a team. */
export function hasSeatForBot(room: Room): boolean {
  const teams = teamsOf(room);
  if (!teams) return !isTableFull(room);
  return teams.filter(({ people }) => people.length > 0).length < teamPlayersOf(room).seats;
}
