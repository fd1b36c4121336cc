import type { RoomDictionary } from "../../core/dictionary.ts";
import { nth } from "../../core/lists.ts";
import type { Actor } from "../../core/participants.ts";
import { firstProblem } from "../../core/problem.ts";
import { accept, type Result } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import { refuse } from "../model/messages.ts";
import type { Match, Outcome, Person, PersonId, Room } from "../model/state.ts";
import { roleOf, seatOf } from "../people/people.ts";
import { suggest, whyNotTheirMove } from "../teams/suggestions.ts";
import { feedGame } from "./match.ts";

/** The one place where a live move is parsed. */
export function readMove(match: Match, id: PersonId, raw: unknown): Result<{ by: Actor; move: unknown }> {
  const by = seatOf(match, id) ?? roleOf(match, id);
  if (by === null) return refuse("not-playing");
  if (match.paused) return refuse("paused");
  if (match.briefing) return refuse("briefing");
  // A bot may have been thinking when the clock was held.
  if (match.heldBy !== null && match.heldBy !== id) return refuse("paused");
  const game = GAMES[match.header.game];
  const parsed = (game.moveUnder?.(match.header.ruleSet) ?? game.move).safeParse(raw);
  if (!parsed.success) return refuse("malformed", { problem: firstProblem(parsed.error) });
  return accept({ by, move: parsed.data });
}

export function suggestMove(room: Room, match: Match, { id }: Person, raw: unknown): Result<Room> {
  const read = readMove(match, id, raw);
  if (!read.ok) return read;
  const { by, move } = read.value;
  return typeof by === "number" ? suggest(room, match, by, id, move) : refuse("nothing-to-suggest");
}

/** A move's word, if it has one, is looked up, and the verdict kept with it. */
export function makeMove(
  room: Room,
  match: Match,
  { id }: Person,
  raw: unknown,
  dictionary: RoomDictionary,
): Outcome {
  const read = readMove(match, id, raw);
  if (!read.ok) return read;
  const { by, move } = read.value;
  const refusal = typeof by === "number" ? whyNotTheirMove(room, match, by, id, move) : null;
  if (refusal) return refusal;
  const game = GAMES[match.header.game];
  const isOneOfMany = typeof by === "number" && (room.isClass || nth(match.seats, by).people.length > 1);
  const input = { kind: "move", by, move, ...(isOneOfMany && { person: id }) } as const;
  const word = game.wordIn(move);
  if (word === null) return feedGame(room, input);
  if (dictionary.isBarred(word)) return refuse(room.switches.family ? "rude" : "rude.slur");
  return feedGame(room, { ...input, listed: dictionary.has(word) });
}
