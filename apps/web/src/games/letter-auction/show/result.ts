import { nth, type Seat } from "@going-once/rules";
import {
  type Commission,
  type Ended,
  looseTiles,
  type Progress,
  type Table,
  tokensScore,
  wordScore,
} from "@going-once/rules/letter-auction";
import { unmadeOf } from "../commissions/shopping.ts";
import { printable } from "../meanings/printable.ts";

export interface Scored {
  /** A slur is masked. */
  readonly word: string;
  readonly points: number;
  readonly isCommission: boolean;
}

/** Where one seat's points came from. */
export interface SeatResult {
  readonly seat: Seat;
  readonly tokens: number;
  readonly forTokens: number;
  /** From the least to the best. */
  readonly words: readonly Scored[];
  readonly missed: readonly Progress[];
  readonly unused: string;
  readonly score: number;
}

export function endOf({ phase }: Table): Ended {
  if (phase.name !== "tally") throw new Error("The game is not over.");
  return phase;
}

export function scored(word: string, commissions: readonly Commission[], language: string): Scored {
  const points = wordScore(word, commissions);
  return { word: printable(word, language), points, isCommission: points > wordScore(word) };
}

/** By seat. */
export function resultsOf(table: Table): SeatResult[] {
  const ended = endOf(table);
  return table.bidders.map(({ tiles, tokens }, seat) => {
    const commissions = nth(ended.commissions, seat);
    const words = nth(ended.words, seat);
    return {
      seat,
      tokens,
      forTokens: tokensScore(tokens, table.options.tokensPerPoint),
      words: words
        .map((word) => scored(word, commissions, table.rules.language))
        .sort((a, b) => a.points - b.points),
      missed: unmadeOf(tiles, commissions, words),
      unused: looseTiles(tiles, words),
      score: nth(ended.tally.scores, seat),
    };
  });
}
