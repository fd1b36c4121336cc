import { earliest } from "../core/lists.ts";
import type { Refusal } from "../core/message.ts";
import { accept } from "../core/result.ts";
import { GAMES } from "../games/registry.ts";
import { whyNotAllowed } from "./authorise.ts";
import { react } from "./chat/chat.ts";
import { handleCommand, withoutEvents } from "./handle-command.ts";
import { afterBriefing, briefingDue } from "./match/briefing.ts";
import { isDue, serverTimeOf } from "./match/clock.ts";
import { whyNotInKnownDeal } from "./match/known-deal.ts";
import { feedGame } from "./match/match.ts";
import { noteAttempt } from "./match/report.ts";
import { settle } from "./match/settle.ts";
import { attendanceDue, checkAttendance, markPresence, resume } from "./membership/attendance.ts";
import { claim, issuePass, redeemPass, withdrawClaim } from "./membership/devices.ts";
import { join } from "./membership/membership.ts";
import { ROOM_DEFAULTS } from "./model/defaults.ts";
import type { CommandInput, RoomInput } from "./model/inputs.ts";
import { refuse } from "./model/messages.ts";
import type { Outcome, PersonId, Room, ServerTime } from "./model/state.ts";
import { personOf, runningMatch } from "./people/people.ts";
import { withTeamsKept } from "./teams/latecomers.ts";
import { differsOnlyInPlay } from "./views.ts";

/** The room's reducer. What it changes is stored, and not the input, so these rules are free to change. */
export function applyToRoom(before: Room, input: RoomInput): Outcome {
  // The server's clock can be set back; a room's time never goes back.
  const room = { ...before, at: Math.max(before.at, input.at) };
  const outcome = applyInput(room, input, before.at);
  if (!outcome.ok) return outcome;
  const after = outcome.value.room;
  if (after.teams && !differsOnlyInPlay(room, after))
    return accept(settle({ ...outcome.value, room: withTeamsKept(after) }));
  return after.people === room.people && after.match === room.match ? outcome : accept(settle(outcome.value));
}

function applyInput(room: Room, input: RoomInput, lastAt: ServerTime): Outcome {
  switch (input.type) {
    case "command":
      return applyCommand(room, input);
    case "timeout":
      return timeOut(room);
    case "join":
      return withoutEvents(join(room, input));
    case "claim":
      return withoutEvents(claim(room, input.name, { number: input.number, tokenHash: input.tokenHash }));
    case "withdraw-claim":
      return withoutEvents(withdrawClaim(room, input.tokenHash));
    case "issue-pass":
      return withoutEvents(accept(issuePass(room, input.person, input.hash)));
    case "use-pass":
      return withoutEvents(redeemPass(room, input.hash, input.tokenHash));
    case "word-list":
      return whyNotSetWordList(room, input.by) ?? withoutEvents(accept({ ...room, wordList: input.list }));
    case "refused-move":
      return withoutEvents(noteAttempt(room, input));
    case "presence":
      return withoutEvents(accept(markPresence(room, input.online, input.offline)));
    case "reactions":
      return room.switches.talk
        ? withoutEvents(accept(input.pooled.reduce(react, room)))
        : refuse("talk-off");
    case "resume":
      return withoutEvents(accept(resume(room, lastAt, input.waits)));
  }
}

export function whyNotSetWordList(room: Room, by: PersonId): Refusal | null {
  if (by !== room.host) return refuse("host-only");
  return runningMatch(room) ? refuse("game-running") : null;
}

export function lastCommandOf(room: Room, id: PersonId): number {
  return room.receipts[id]?.at(-1) ?? 0;
}

/** A number that has been used, or passed over, cannot act again. */
export function whyNotNew(room: Room, by: PersonId, n: number): Refusal | null {
  if (n > lastCommandOf(room, by)) return null;
  const receipts = room.receipts[by] ?? [];
  if (receipts.includes(n)) return refuse("repeated");
  return refuse(
    receipts.length >= ROOM_DEFAULTS.receiptsKept && n < Math.min(...receipts) ? "forgotten" : "late",
  );
}

function applyCommand(room: Room, input: CommandInput): Outcome {
  const by = personOf(room, input.by);
  if (!by) return refuse("not-in-room");
  const { n, command } = input;
  const refusal =
    whyNotNew(room, by.id, n) ?? whyNotAllowed(room, by, command) ?? whyNotInKnownDeal(room, command);
  if (refusal) return refusal;
  const receipts = (room.receipts[by.id] ?? []).slice(1 - ROOM_DEFAULTS.receiptsKept).concat(n);
  return handleCommand({ ...room, receipts: { ...room.receipts, [by.id]: receipts } }, by, input);
}

function gameDue(room: Room): ServerTime | null {
  const match = runningMatch(room);
  return match && serverTimeOf(match.clock, GAMES[match.header.game].deadline(room.play?.state));
}

/** When the room next wants a timeout. */
export function roomDeadline(room: Room): ServerTime | null {
  return earliest([gameDue(room), attendanceDue(room), briefingDue(room)]);
}

/** Handles one timeout. Absences come first, since who is away changes what the game is waiting for. */
function timeOut(room: Room): Outcome {
  const attended = checkAttendance(room);
  if (attended !== room) return withoutEvents(accept(attended));
  if (room.match && isDue(room, briefingDue(room)))
    return withoutEvents(accept({ ...room, match: afterBriefing(room.match, room.at) }));
  return isDue(room, gameDue(room)) ? feedGame(room, { kind: "timeout" }) : refuse("not-due");
}
