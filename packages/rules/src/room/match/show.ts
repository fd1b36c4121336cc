// The room's part in the show: the introduction and finale that every screen keeps time to, and which screen has the sound.

import { accept, type Result } from "../../core/result.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import { refuse } from "../model/messages.ts";
import type { Person, Room } from "../model/state.ts";

/** Friends with only their phones start at once. */
export function introductionIn({ people }: Room): number {
  const hasTv = people.some(({ kind, offlineSince }) => kind === "screen" && offlineSince === null);
  return hasTv ? ROOM_DEFAULTS.introduction : 0;
}

export function skipFinale(room: Room, number: number): Result<Room> {
  const { match } = room;
  if (match?.number !== number) return refuse("no-game");
  if (match.finaleSince === null) return refuse("no-change");
  return accept({ ...room, match: { ...match, finaleSince: null } });
}

export function setSound(room: Room, { id }: Person, on: boolean): Result<Room> {
  if (room.speakers.includes(id) === on) return refuse("no-change");
  const others = room.speakers.filter((speaker) => speaker !== id);
  return accept({ ...room, speakers: on ? [...others, id] : others });
}

export function isTvPlayingSound({ speakers, people }: Room): boolean {
  return (
    speakers.length > 0 &&
    people.some(({ id, offlineSince }) => offlineSince === null && speakers.includes(id))
  );
}
