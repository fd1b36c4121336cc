import { scoreOfLength } from "@going-once/rules/letter-auction";
import { type Candidate, type Position, type Prices, priceOf } from "./position.ts";

/** Added to a bound, so that a rounding error never prunes a real answer. */
const EPSILON = 1e-6;
const NONE = Number.NEGATIVE_INFINITY;

export interface UpperBound {
  /** No set of words scores more. */
  readonly score: number;
  /** The same for the sets that hold this word. */
  withWord(candidate: Candidate): number;
}

/** A bound from word lengths alone: the best score if the candidates' letters never clashed. */
export function lengthBound({ tiles, candidates }: Position): UpperBound {
  const byLength = [NONE, 0];
  for (const { length, score } of candidates) keepBest(byLength, length, score);
  const best = bestTotals(byLength, tiles);
  return { score: best[tiles] ?? 0, withWord: ({ length, score }) => score + (best[tiles - length] ?? 0) };
}

/**
 * A Lagrangian bound, valid for any letter prices. A score equals the price of the rack, less the price of
 * the unused tiles, plus each word's score less its price. The bound counts every word that scores above its
 * price, and the smallest loss with which the lengths can add up to the rack.
 */
export function priceBound({ rack, tiles, candidates }: Position, prices: Prices): UpperBound {
  const byLength = [NONE, NONE];
  let worth = EPSILON;
  for (let letter = 0; letter < rack.length; letter++) {
    const price = prices[letter] ?? 0;
    worth += (rack[letter] ?? 0) * price;
    if (rack[letter]) keepBest(byLength, 1, -price);
  }
  for (const candidate of candidates) {
    const gain = candidate.score - priceOf(candidate, prices);
    if (gain > 0) worth += gain;
    keepBest(byLength, candidate.length, Math.min(0, gain));
  }
  const best = bestTotals(byLength, tiles);
  return {
    score: worth + (best[tiles] ?? 0),
    withWord: (candidate) =>
      worth +
      Math.min(0, candidate.score - priceOf(candidate, prices)) +
      (best[tiles - candidate.length] ?? 0),
  };
}

/** The most that so many tiles could score with any dictionary. */
export function anyWordsBound(tiles: number): number {
  const byLength = Array.from({ length: tiles + 1 }, (_, length) => scoreOfLength(length));
  return bestTotals(byLength, tiles)[tiles] ?? 0;
}

/** Drops the words that no set scoring `target` can hold. */
export function pruned({ rack, tiles, candidates }: Position, bound: UpperBound, target: number): Position {
  const kept = bound.score < target ? [] : candidates.filter((each) => bound.withWord(each) >= target);
  return { rack, tiles, candidates: kept };
}

/** Prunes by length. A letter that no word then holds stays unused, which leaves fewer tiles and prunes more. */
export function prunedByLength(from: Position, target: number): Position {
  const position = pruned(from, lengthBound(from), target);
  let held = 0;
  for (const { once } of position.candidates) held |= once;
  const rack = position.rack.map((copies, letter) => (held & (1 << letter) ? copies : 0));
  const tiles = rack.reduce((total, copies) => total + copies, 0);
  if (held === 0 || tiles === position.tiles) return position;
  return prunedByLength({ rack, tiles, candidates: position.candidates }, target);
}

function keepBest(byLength: number[], length: number, value: number): void {
  while (byLength.length <= length) byLength.push(NONE);
  if (value > (byLength[length] ?? 0)) byLength[length] = value;
}

/** For each number of tiles, the best total of pieces that add up to it. An unused tile is a piece of one. */
function bestTotals(byLength: readonly number[], tiles: number): number[] {
  const totals = [0];
  for (let size = 1; size <= tiles; size++) {
    let best = NONE;
    for (let length = 1; length <= size && length < byLength.length; length++) {
      best = Math.max(best, (byLength[length] ?? 0) + (totals[size - length] ?? 0));
    }
    totals.push(best);
  }
  return totals;
}
