// Spectators back a seat during the first third of the auction, and build from a rack as it changes with trades.
import { languageOf } from "@going-once/languages";
import type { CrowdRules } from "../../core/crowd-rules.ts";
import { nth } from "../../core/lists.ts";
import type { Seat } from "../../core/participants.ts";
import { isAuction } from "./model/phases.ts";
import { readyDrafts } from "./model/racks.ts";
import { wordSchemaIn } from "./model/schemas.ts";
import { wordsScore } from "./model/score.ts";
import type { Hand, Table } from "./model/state.ts";
import { whyNotWord } from "./words/words.ts";

const BACKING_PARTS = 3;

function backingLeft({ phase, bidders, options }: Table): number {
  const sold = bidders.reduce((count, { tiles }) => count + tiles.length, 0);
  return isAuction(phase) ? Math.max(0, 1 - (sold * BACKING_PARTS) / options.tiles) : 0;
}

function standing(table: Table, seat: Seat, words: readonly string[]): string[] {
  const ready = readyDrafts(nth(table.bidders, seat).tiles, words);
  return words.filter((each) => ready.includes(each));
}

/** A spectator's words as a hand at that seat, with none of the player's secrets. */
export function rackHand(table: Table, seat: Seat, words: readonly string[]): Hand {
  return {
    seat,
    words: standing(table, seat, words),
    commissions: [],
    maximum: null,
    drafts: [],
    offers: [],
  };
}

export const crowd: CrowdRules<Table> = {
  backingLeft,
  racks: {
    word: ({ rules }) => wordSchemaIn(languageOf(rules.language)),
    areOpen: ({ phase }) => phase.name === "words",
    standing,
    whyNotAdd: (table, seat, words, added, listed) =>
      whyNotWord(table, rackHand(table, seat, words), added, listed),
    wordsOf: ({ phase }, seat) => (phase.name === "tally" ? nth(phase.words, seat) : []),
    // Commissions are secret, so neither side has their bonus.
    score: (words) => wordsScore(words),
  },
};
