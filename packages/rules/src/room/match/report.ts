// What a room keeps for its teacher alone. No view holds an attempt.
import type { Refusal } from "../../core/message.ts";
import { accept, type Result } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import type { Attempt } from "../../record/class-report.ts";
import type { RefusedMove } from "../model/inputs.ts";
import { refuse } from "../model/messages.ts";
import type { PersonId, Room } from "../model/state.ts";
import { runningMatch } from "../people/people.ts";
import { readMove } from "./move.ts";

/** Keeps a pupil's refused word, once. A move that was only late, or paused, is no mistake of theirs. */
export function noteAttempt(room: Room, { by: person, move, code, most }: RefusedMove): Result<Room> {
  const match = runningMatch(room);
  if (!match?.report) return refuse("no-change");
  const game = GAMES[match.header.game];
  const read = readMove(match, person, move);
  if (!read.ok || !(code === "rude" || game.words?.mistakes.includes(code))) return refuse("no-change");
  const [seat, word] = [read.value.by, game.wordIn(read.value.move)];
  const { attempts } = match.report;
  const own = attempts.filter((attempt) => attempt.person === person);
  if (
    typeof seat !== "number" ||
    word === null ||
    own.length >= most ||
    own.some((each) => each.word === word)
  )
    return refuse("no-change");
  const report = { ...match.report, attempts: [...attempts, { person, seat, word, code }] };
  return accept({ ...room, match: { ...match, report } });
}

/** A report is for whoever taught that game, whoever hosts the room later. */
export function attemptsFor(room: Room, by: PersonId, gameId: string): Result<readonly Attempt[]> {
  const report = room.history.find(({ id }) => id === gameId)?.report;
  if (!report) return refuse("no-such-game.report");
  return report.teacher === by ? accept(report.attempts) : refuse("host-only.report");
}

export function whyNotDelete(room: Room, by: PersonId): Refusal | null {
  const teaches = room.isClass || room.history.some(({ report }) => report?.teacher === by);
  return teaches && by === room.host ? null : refuse("host-only.delete");
}

export function gameIdsOf({ history, unlistedGames }: Room): string[] {
  return [...unlistedGames, ...history.map(({ id }) => id)];
}
