// Keeps a running game up to date with its room: who is at the table, and whether its clock runs.
import type { Participants } from "../../core/participants.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { Match, Room, RoomStep } from "../model/state.ts";
import { participantsOf, peopleIn } from "../people/participants.ts";
import { isOnlineHuman, runningMatch, vacated } from "../people/people.ts";
import { withReadinessChecked } from "./briefing.ts";
import { activeClock, gameTimeAt, restarted, stopped, withActiveClock } from "./clock.ts";
import { inputCount } from "./inputs.ts";
import { feedGame } from "./match.ts";
import { withHoldChecked } from "./stops.ts";

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function settle(step: RoomStep): RoomStep {
  const { room } = step;
  const before = runningMatch(room);
  if (!before) return step;
  const match = withClock(
    room,
    withHoldChecked(room, withReadinessChecked(room, withSeatingNoted(room, before))),
  );
  const holders = peopleIn(
    room,
    Object.values(match.roles).filter((id) => id !== null),
  );
  const away = holders.filter((person) => person.away).map(({ id }) => id);
  const participants = participantsOf(room, { seats: match.seats, roles: vacated(match.roles, away) });
  // Phones lock during a break. A game that waits is not told, or it would play on without their owners.
  const isWaiting = match.paused || match.briefing || isOnlyWatched(room, match);
  if (isWaiting || isSame(participants, match.participants))
    return match === before ? step : { ...step, room: { ...room, match } };
  const told = tellParticipants(room, match, participants);
  return { room: told.room, events: [...step.events, ...told.events] };
}

export function tellParticipants(room: Room, match: Match, participants: Participants): RoomStep {
  const noted = { ...withSeatingNoted(room, match), participants };
  const told = feedGame({ ...room, match: noted }, { kind: "participants", participants });
  if (!told.ok) throw new Error(`The game refused a change of participants: ${told.code}`);
  return told.value;
}

/** Somebody is here, but none of the people who have a seat or a role. A table of bots plays for anyone. */
function isOnlyWatched(room: Room, { seats, roles }: Match): boolean {
  const ids = [...seats.flatMap(({ people }) => people), ...Object.values(roles).filter((id) => id !== null)];
  const humans = peopleIn(room, ids).filter(({ kind }) => kind === "human");
  return humans.length > 0 && !humans.some(isOnlineHuman) && room.people.some(isOnlineHuman);
}

function withClock(room: Room, match: Match): Match {
  const clock = activeClock(match);
  const isAttended = room.people.some(isOnlineHuman) && !isOnlyWatched(room, match);
  const shouldRun = !match.paused && match.heldBy === null && !match.awaitsReturns && isAttended;
  if (shouldRun === (clock.since !== null)) return match;
  return shouldRun
    ? restarted(match, room.at + ROOM_DEFAULTS.resumeGrace)
    : withActiveClock(match, stopped(clock, room.at));
}

function withSeatingNoted(room: Room, match: Match): Match {
  const { seats, roles, seatHistory } = match;
  const last = seatHistory.seatings.at(-1);
  if (isSame([last?.seats, last?.roles], [seats, roles])) return match;
  const ids = new Set([
    ...seats.flatMap(({ people }) => people),
    ...Object.values(roles).filter((id) => id !== null),
  ]);
  for (const { id } of seatHistory.people) ids.delete(id);
  const newcomers = peopleIn(room, [...ids]).map(({ id, name, level }) => ({ id, name, bot: level }));
  const seating = { step: inputCount(room.play), at: gameTimeAt(match.clock, room.at), seats, roles };
  return {
    ...match,
    seatHistory: {
      ...seatHistory,
      people: [...seatHistory.people, ...newcomers],
      seatings: [...seatHistory.seatings, seating],
    },
  };
}
