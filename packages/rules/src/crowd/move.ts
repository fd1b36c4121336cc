// A spectator's move. It reads the room, and changes only that spectator's entry.
import type { RackRules } from "../core/crowd-rules.ts";
import type { RoomDictionary } from "../core/dictionary.ts";
import type { Refusal } from "../core/message.ts";
import type { Seat } from "../core/participants.ts";
import { firstProblem } from "../core/problem.ts";
import { accept, type Result } from "../core/result.ts";
import { GAMES } from "../games/registry.ts";
import { refuse as refuseInRoom } from "../room/model/messages.ts";
import type { Match, PersonId, Room } from "../room/model/state.ts";
import { personOf, runningMatch } from "../room/people/people.ts";
import { tableOf } from "../room/views.ts";
import { type CrowdEntry, mayPlayAlong } from "./entry.ts";
import { refuse } from "./messages.ts";
import type { CrowdMove } from "./move-schema.ts";

export interface CrowdInput {
  readonly by: PersonId;
  readonly match: number;
  readonly move: CrowdMove;
}

type Words = Pick<RoomDictionary, "has" | "isBarred">;

/** The game that a move is for, if its sender may play along with it now. */
export function matchFor(room: Room, { by, match: number }: CrowdInput): Result<Match> {
  const match = runningMatch(room);
  const person = personOf(room, by);
  if (!person) return refuseInRoom("not-in-room");
  if (person.kind === "screen") return refuseInRoom("screen-only-watches");
  if (match?.number !== number) return refuseInRoom("no-game");
  if (!mayPlayAlong(match, person)) return refuse("not-a-spectator");
  return match.paused ? refuseInRoom("paused") : accept(match);
}

/** `last` is the spectator's latest entry, which may be of an earlier game. */
export function applyCrowdMove(
  room: Room,
  last: CrowdEntry | undefined,
  input: CrowdInput,
  dictionary: Words,
): Result<CrowdEntry> {
  const found = matchFor(room, input);
  if (!found.ok) return found;
  const [match, { match: number, move }] = [found.value, input];
  const entry = last?.match === number ? last : { match: number, backed: null, rack: null, words: [] };
  const rules = GAMES[match.header.game].crowd;
  const table = tableOf(room);
  if (move.type === "back") {
    if (!rules || rules.backingLeft(table) === 0) return refuse("backing-closed");
    return whyNotChoose(match, move.seat, entry.backed) ?? accept({ ...entry, backed: move.seat });
  }
  if (!rules?.racks?.areOpen(table)) return refuse("racks-closed");
  if (move.type === "take-rack")
    return whyNotChoose(match, move.seat, entry.rack) ?? accept({ ...entry, rack: move.seat, words: [] });
  return build(rules.racks, table, entry, move, dictionary);
}

function whyNotChoose({ participants }: Match, seat: Seat, chosen: Seat | null): Refusal | null {
  if ((participants.seats[seat] ?? "empty") === "empty") return refuseInRoom("no-such-seat");
  return seat === chosen ? refuseInRoom("no-change") : null;
}

/** Words that a trade has broken are dropped on the way. */
function build(
  racks: RackRules<unknown>,
  table: unknown,
  entry: CrowdEntry,
  move: Extract<CrowdMove, { word: string }>,
  dictionary: Words,
): Result<CrowdEntry> {
  if (entry.rack === null) return refuse("no-rack");
  const parsed = racks.word(table).safeParse(move.word);
  if (!parsed.success) return refuseInRoom("malformed", { problem: firstProblem(parsed.error) });
  const word = parsed.data;
  const words = racks.standing(table, entry.rack, entry.words);
  if (move.type === "break") {
    if (!entry.words.includes(word)) return refuse("no-such-word");
    return accept({ ...entry, words: words.filter((other) => other !== word) });
  }
  if (dictionary.isBarred(word)) return refuseInRoom("rude");
  const refusal = racks.whyNotAdd(table, entry.rack, words, word, dictionary.has(word));
  return refusal ?? accept({ ...entry, words: [...words, word] });
}
