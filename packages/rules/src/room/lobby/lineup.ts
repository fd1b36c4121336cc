// Who would play the next game, in which roles, and under which options.
import { resolveOptions } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Participants } from "../../core/participants.ts";
import { GAMES } from "../../games/registry.ts";
import type { Match, Person, PersonId, RoleHolders, Room, Settings } from "../model/state.ts";
import { participantsOf, peopleIn } from "../people/participants.ts";
import { personOf } from "../people/people.ts";

export interface Lineup extends Pick<Match, "seats" | "roles"> {
  readonly participants: Participants;
  readonly options: object;
}

export function settingsOf(room: Room): Settings {
  const { presets, partyPreset } = GAMES[room.game];
  return room.settings[room.game] ?? { preset: room.party ? partyPreset : nth(presets, 0).id, changes: {} };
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
 * is the only human among bots. Nobody gets two.
 */
function nextRoleHolders(room: Room, willing: readonly Person[]): RoleHolders {
  const { roles } = GAMES[room.game];
  const holders: Record<string, PersonId | null> = Object.fromEntries(roles.map(({ id }) => [id, null]));
  const give = (role: string, person: PersonId | null): void => {
    if (!Object.values(holders).includes(person)) holders[role] = person;
  };
  for (const { id } of roles) {
    const chosen = personOf(room, room.nextRoles[id] ?? null);
    if (chosen && !chosen.gone) give(id, chosen.id);
  }
  const humans = willing.filter(({ kind }) => kind === "human");
  const isAmongBots = humans.length === 1 && willing.length > 1;
  if (room.party || isAmongBots || !humans.some(({ id }) => id === room.host)) return holders;
  for (const { id, startsWithHost } of roles)
    if (startsWithHost && !(id in room.nextRoles)) give(id, room.host);
  return holders;
}

export function lineupOf(room: Room): Lineup {
  const game = GAMES[room.game];
  const willing = room.people.filter(({ wish, gone }) => wish === "play" && !gone);
  const roles = nextRoleHolders(room, willing);
  const others = willing.filter(({ id }) => !Object.values(roles).includes(id));
  const needed = game.roles.flatMap(({ id, playsBelow }) =>
    others.length < playsBelow ? (roles[id] ?? []) : [],
  );
  const seats = [...peopleIn(room, needed), ...others].map(({ id }) => ({ people: [id], reservedFor: [] }));
  const { preset, changes } = settingsOf(room);
  // Until there are enough players, show the options as the smallest table would have them.
  const options = optionsIn(room, preset, changes, Math.max(2, seats.length));
  return { seats, roles, options, participants: participantsOf(room, { seats, roles }) };
}

export function isTableFull(room: Room): boolean {
  return lineupOf(room).seats.length >= GAMES[room.game].mostSeats;
}
