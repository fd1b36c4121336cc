// Who is connected, who is away, and who takes over from a host who has gone.

import { earliest } from "../../core/lists.ts";
import { announce } from "../chat/chat.ts";
import { isTableFull } from "../lobby/lineup.ts";
import { activeClock, isDue, stopped, withActiveClock } from "../match/clock.ts";
import { giveSeatBack } from "../match/seats.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import { message } from "../model/messages.ts";
import type { Person, PersonId, Room, ServerTime } from "../model/state.ts";
import {
  isOnlineHuman,
  personOf,
  runningMatch,
  takesPart,
  withoutHolder,
  withPerson,
} from "../people/people.ts";

export function markPresence(room: Room, online: readonly PersonId[], offline: readonly PersonId[]): Room {
  const [came, went] = [new Set(online), new Set(offline)];
  const attended = room.people.some(isOnlineHuman) ? room : restartOfflineTimes(room);
  const people = attended.people.map((person) => {
    if (came.has(person.id)) return { ...person, offlineSince: null, away: false };
    return went.has(person.id) ? { ...person, offlineSince: room.at } : person;
  });
  return online.reduce(welcomeBack, { ...room, people });
}

function welcomeBack(room: Room, id: PersonId): Room {
  const person = personOf(room, id);
  return person ? withHostBack(giveSeatBack(dealtInAgain(room, person), id), person) : room;
}

/** Somebody who was gone does not push out those who came meanwhile. */
function dealtInAgain(room: Room, person: Person): Room {
  if (!person.gone) return room;
  // A team keeps a place for somebody who is gone.
  if (person.wish === "watch" || room.teams || room.isClass || !isTableFull(room))
    return withPerson(room, person.id, { gone: false });
  const nextRoles = withoutHolder(room.nextRoles, person.id);
  const watching = withPerson({ ...room, nextRoles }, person.id, {
    gone: false,
    wish: "watch",
    wantsSeat: true,
  });
  return announce(watching, message("seats-filled"), { person });
}

function withHostBack(room: Room, person: Person): Room {
  if (room.absentHost !== person.id) return room;
  const restored = { ...room, host: person.id, absentHost: null };
  return room.host === person.id ? restored : announce(restored, message("host-back"), { person });
}

/** Time in which the server was down, or the room empty, does not make anybody away. It does make them gone. */
function restartOfflineTimes(room: Room): Room {
  const people = room.people.map((person) =>
    person.offlineSince === null
      ? person
      : { ...person, offlineSince: room.at, gone: person.gone || isDue(room, goneDue(person)) },
  );
  return { ...room, people };
}

/** Takes the game back to the time of its last input, which was at `lastAt`. */
export function resume(room: Room, lastAt: ServerTime, waits = false): Room {
  const match = runningMatch(room);
  if (!match) return restartOfflineTimes(room);
  const { awaitsReturns: _, ...standing } = withActiveClock(match, stopped(activeClock(match), lastAt));
  // A hold belongs to a connection, and none has survived.
  return restartOfflineTimes({
    ...room,
    match: { ...standing, heldBy: null, ...(waits && { awaitsReturns: true }) },
  });
}

function goneDue({ offlineSince, gone }: Person): ServerTime | null {
  return offlineSince === null || gone ? null : offlineSince + ROOM_DEFAULTS.goneAfter;
}

function awayDue({ offlineSince, away }: Person): ServerTime | null {
  return offlineSince === null || away ? null : offlineSince + ROOM_DEFAULTS.awayAfter;
}

/** A pupil never takes over from a teacher. */
function newHostDue(room: Room): ServerTime | null {
  if (room.isClass) return null;
  const since = personOf(room, room.host)?.offlineSince ?? null;
  return since === null ? null : since + ROOM_DEFAULTS.newHostAfter;
}

/** When somebody next becomes away or gone, or the host is replaced. Nothing does in an empty room. */
export function attendanceDue(room: Room): ServerTime | null {
  if (room.people.every(({ offlineSince }) => offlineSince === null)) return null;
  if (!room.people.some(isOnlineHuman)) return null;
  return earliest([
    newHostDue(room),
    ...room.people.map((person) => earliest([awayDue(person), goneDue(person)])),
  ]);
}

export function checkAttendance(room: Room): Room {
  if (!isDue(room, attendanceDue(room))) return room;
  const people = room.people.map((person) => {
    const [away, gone] = [isDue(room, awayDue(person)), isDue(room, goneDue(person))];
    return away || gone ? { ...person, away: person.away || away, gone: person.gone || gone } : person;
  });
  const marked = { ...room, people };
  const heir = isDue(room, newHostDue(room)) ? nextHost(marked) : undefined;
  return heir ? makeHost({ ...marked, absentHost: room.absentHost ?? room.host }, heir) : marked;
}

/** Somebody connected, a player before a spectator, and whoever came first. */
export function nextHost(room: Room): Person | undefined {
  const rank = (person: Person): number =>
    (isOnlineHuman(person) ? 0 : 4) +
    (takesPart(room.match, person.id) ? 0 : 2) +
    (person.wish === "play" ? 0 : 1);
  return room.people
    .filter(({ id, kind }) => kind === "human" && id !== room.host)
    .sort((a, b) => rank(a) - rank(b))[0];
}

export function makeHost(room: Room, heir: Person): Room {
  return announce({ ...room, host: heir.id }, message("new-host"), { person: heir });
}
