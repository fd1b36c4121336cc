// Where a commission's missing letters are to be had.
import { nth, type Seat } from "@going-once/rules";
import {
  type Commission,
  type Hand,
  holdersOf,
  holds,
  type Letters,
  looseTiles,
  type Offer,
  type Progress,
  progressOf,
  type Table,
  wordsBrokenBy,
} from "@going-once/rules/letter-auction";

/** A commission that is further off than this takes too many trades. In the guided game one trade always does. */
const MOST_MISSING = 2;

export interface Source {
  readonly seat: Seat;
  readonly tiles: Letters;
  /** They have said no already, and so has everybody else. */
  readonly hasDeclined: boolean;
}

/** The commissions that are not made. With no more tiles to come, each is measured as if it were the only one. */
export function unmadeOf(
  rack: Letters,
  commissions: readonly Commission[],
  words: readonly string[],
): Progress[] {
  const made = commissions.map(({ word }) => word).filter((word) => words.includes(word));
  const free = looseTiles(rack, made);
  return commissions.filter(({ word }) => !made.includes(word)).flatMap((each) => progressOf(free, [each]));
}

const isNear = (missing: Letters, { options }: Table): boolean =>
  missing.length <= MOST_MISSING || options.guided;

/** One's own open offer for these letters: for all of them, or for nothing but some of the last few. */
export function offerFor(missing: Letters, table: Table, { offers, seat }: Hand): Offer | undefined {
  return offers.find(
    ({ from, status, get: { tiles } }) =>
      from === seat &&
      status === "open" &&
      (holds(tiles, missing) || (tiles && isNear(missing, table) && holds(missing, tiles))),
  );
}

/** Whom to ask next, and for what. Somebody who has said no comes last. */
export function sourceOf(missing: Letters, table: Table, hand: Hand): Source | null {
  if (!isNear(missing, table)) return null;
  const sources = [missing, ...missing].flatMap((tiles) =>
    holdersOf(tiles, table, hand).map((seat) => ({
      seat,
      tiles,
      hasDeclined: hand.offers.some(
        ({ to, status, get }) => to === seat && status === "declined" && get.tiles === tiles,
      ),
    })),
  );
  return sources.find(({ hasDeclined }) => !hasDeclined) ?? sources[0] ?? null;
}

/** The words that hold tiles which this commission needs. */
export function wordsInTheWay(word: string, table: Table, hand: Hand): string[] {
  const rack = nth(table.bidders, hand.seat).tiles;
  return wordsBrokenBy(rack, hand.words, word, hand.commissions);
}
