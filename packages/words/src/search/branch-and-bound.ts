import { lengthBound, priceBound, pruned, prunedByLength, type UpperBound } from "./bounds.ts";
import { nextBranch, withoutLetter } from "./branching.ts";
import type { WorkMeter } from "./budget.ts";
import { afterLaying, type Candidate, type Position, type Prices } from "./position.ts";
import { letterPrices } from "./prices.ts";

/** With fewer tiles and few words, trying the words is quicker than pricing the letters. */
const FEWEST_TILES_TO_PRICE = 20;
const FEW_WORDS = 200;
/** In a longer list nearly any word can be laid, so a search that proves nothing does not price it. */
const MOST_WORDS_TO_PRICE = 15_000;
const WORK_PER_NODE = 100;

export type SearchResult = Candidate[] | "impossible" | "unfinished";

/**
 * Finds words that score `target` or more, or proves that there are none, within about `workLimit`. With a
 * `breadth`, it tries only so many words at each step while many tiles remain: it leaves a poor start sooner,
 * and proves nothing.
 */
export function branchAndBound(
  start: Position,
  target: number,
  meter: WorkMeter,
  workLimit: number,
  breadth?: number,
): SearchResult {
  const until = meter.work + workLimit;
  const isHasty = breadth !== undefined;

  const search = (from: Position, needed: number, inherited?: Prices): SearchResult => {
    if (needed <= 0) return [];
    if (from.candidates.length === 0) return "impossible";
    if (meter.work >= until || meter.spent()) return "unfinished";
    meter.work += WORK_PER_NODE + from.candidates.length;

    let prices = inherited;
    let bound: UpperBound | undefined;
    let position = prunedByLength(from, needed);
    const pruneBy = (letters: Prices): void => {
      meter.work += 2 * position.candidates.length;
      bound = priceBound(position, letters);
      position = pruned(position, bound, needed);
    };
    if (prices && position.candidates.length > 0) pruneBy(prices);
    const hasManyTiles = position.tiles >= FEWEST_TILES_TO_PRICE;
    const isTooLong = isHasty && position.candidates.length > MOST_WORDS_TO_PRICE;
    if (position.candidates.length > (hasManyTiles ? 0 : FEW_WORDS) && !isTooLong) {
      prices = letterPrices(position, meter);
      pruneBy(prices);
    }
    if (position.candidates.length === 0) return "impossible";
    meter.work += WORK_PER_NODE + position.candidates.length;

    const branch = nextBranch(position, bound ?? lengthBound(position));
    const tries = branch.words.sort((a, b) => a.priority - b.priority).map(({ candidate }) => candidate);
    // A word leaves the list once tried, so that no set is met again in another order.
    const candidates = branch.others.concat(tries);
    const tried = new Set<string>();
    for (const word of tries.reverse()) {
      if (hasManyTiles && tried.size === breadth) break;
      candidates.pop();
      if (tried.has(anagramKey(word))) continue;
      tried.add(anagramKey(word));
      meter.work += WORK_PER_NODE / 2 + candidates.length / 4;
      const next = afterLaying({ rack: position.rack, tiles: position.tiles, candidates }, [word]);
      const rest = search(next, needed - word.score, prices);
      if (rest !== "impossible") return rest === "unfinished" ? rest : [word, ...rest];
    }
    return search(withoutLetter(position, branch), needed, prices);
  };

  const result = search(start, target);
  return isHasty && result === "impossible" ? "unfinished" : result;
}

/** Anagrams share a key. They use the same tiles, so only one of them needs to be tried. */
function anagramKey({ word, once, twice, thrice, more }: Candidate): string {
  return more === 0 ? `${once} ${twice} ${thrice}` : word;
}
