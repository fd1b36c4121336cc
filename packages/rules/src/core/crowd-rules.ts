// What a game lets its spectators do. It is given only the public table, so the crowd can learn no secret.
import type { ZodMiniType } from "zod/mini";
import type { Refusal } from "./message.ts";
import type { Seat } from "./participants.ts";

export interface CrowdRules<Table> {
  /** How much is left of the part of the game in which a seat may be backed: from 1 down to 0, which is closed. */
  backingLeft(table: Table): number;
  readonly racks?: RackRules<Table>;
}

/** For a game in which spectators may make words from a player's tiles. */
export interface RackRules<Table> {
  /** Reads a word as it was typed. */
  word(table: Table): ZodMiniType<string>;
  areOpen(table: Table): boolean;
  /** Those of a spectator's words that the seat's rack, as it is now, can spell together. */
  standing(table: Table, seat: Seat, words: readonly string[]): readonly string[];
  /** `listed` is the dictionary's verdict. */
  whyNotAdd(
    table: Table,
    seat: Seat,
    words: readonly string[],
    word: string,
    listed: boolean,
  ): Refusal | null;
  /** The player's own words, once the game has ended. */
  wordsOf(table: Table, seat: Seat): readonly string[];
  score(words: readonly string[]): number;
}
