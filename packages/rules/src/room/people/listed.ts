import type { Person, Room } from "../model/state.ts";

/** About as many as a list shows before it is asked for more. */
export const SPECTATORS_LISTED = 12;

/**
 * Everybody whom a screen may need to name, and the first few who only watch. A class is listed whole.
 * The rest are a crowd, who need not hear of each other's comings and goings.
 */
export function listedPeople(room: Room): readonly Person[] {
  const { people, host, match, nextRoles, asked, claims, isClass } = room;
  if (isClass) return people;
  const named = new Set([
    host,
    ...Object.values(nextRoles),
    ...Object.values(asked),
    ...claims.map(({ person }) => person),
    ...(match?.seatHistory.people.map(({ id }) => id) ?? []),
    // One is enough to show that seats are being drawn.
    people.find(({ wantsSeat }) => wantsSeat)?.id,
  ]);
  let spectators = 0;
  return people.filter(({ id, kind, wish, wins }) => {
    const onlyWatches = kind === "human" && wish === "watch" && wins === 0 && !named.has(id);
    return !onlyWatches || spectators++ < SPECTATORS_LISTED;
  });
}
