// Whether a trade is worth making. A fair one raises the bot's score, so trading cannot loop.
import { nth, type Seat } from "@going-once/rules";
import {
  type Goods,
  type LetterAuction,
  sorted,
  type Table,
  type Terms,
  tokensScore,
  without,
  wordsBrokenBy,
  wordsScore,
} from "@going-once/rules/letter-auction";
import type { View } from "../bot.ts";
import { TYPICAL_WORDS } from "./characters.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { aimFor, planScore } from "./plan.ts";

/** The points that a trade's tiles alone add to each side's words; less than 0 for a loss. */
export interface Bargain {
  readonly other: Seat;
  readonly mine: number;
  /** A guess, from their rack, which is public. Their commissions are not. */
  readonly theirs: number;
}

/** What this seat gives (`out`) and gets (`back`) under these terms. */
export function sidesOf({ from, give, get }: Terms, seat: Seat): { out: Goods; back: Goods } {
  return from === seat ? { out: give, back: get } : { out: get, back: give };
}

export function weigh(
  { table, hand, dictionary }: View<LetterAuction>,
  terms: Terms,
  lexicon: Lexicon,
): Bargain {
  const other = terms.from === hand.seat ? terms.to : terms.from;
  const { out, back } = sidesOf(terms, hand.seat);
  const rack = nth(table.bidders, hand.seat).tiles;
  const broken = wordsBrokenBy(rack, hand.words, out.tiles, hand.commissions);
  const kept = hand.words.filter((word) => !broken.includes(word));
  const before = aimFor(rack, hand.words, lexicon);
  const after = aimFor(swapped(rack, out, back), kept, lexicon);

  const theirRack = nth(table.bidders, other).tiles;
  const typical = lexiconOf(dictionary, TYPICAL_WORDS);
  return {
    other,
    mine: wordsScore(after, hand.commissions) - wordsScore(before, hand.commissions),
    theirs: planScore(swapped(theirRack, back, out), typical) - planScore(theirRack, typical),
  };
}

function swapped(rack: string, out: Goods, back: Goods): string {
  return sorted(without(rack, out.tiles) + back.tiles);
}

/**
 * Whether the bot takes a bargain that also pays it `tokens` (or costs it, below 0). It must gain a whole
 * point, and a fair part of what the other gains: all of it when they are its only rival.
 */
export function isFair(table: Table, seat: Seat, bargain: Bargain, tokens: number): boolean {
  const { options, bidders } = table;
  const purse = nth(bidders, seat).tokens;
  const points = (held: number): number => tokensScore(held, options.tokensPerPoint);
  const gain = bargain.mine + points(purse + tokens) - points(purse);
  const theirGain = bargain.theirs - tokens / options.tokensPerPoint;
  return gain >= 1 && gain * (bidders.length - 1) >= theirGain;
}

/** The fewest tokens for which the bot takes a bargain, negative if it would pay. Null if no price will do. */
export function reservePrice(table: Table, seat: Seat, bargain: Bargain): number | null {
  const most = nth(table.bidders, bargain.other).tokens;
  for (let tokens = -nth(table.bidders, seat).tokens; tokens <= most; tokens++) {
    if (isFair(table, seat, bargain, tokens)) return tokens;
  }
  return null;
}

/** An offer's terms: the bot gives `out`, and gets `back` and `tokens`. It pays when `tokens` is negative. */
export function priced(out: string, back: string, tokens: number): { give: Goods; get: Goods } {
  return {
    give: { tiles: out, tokens: Math.max(0, -tokens) },
    get: { tiles: back, tokens: Math.max(0, tokens) },
  };
}
