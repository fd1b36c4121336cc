import { lengthBound, priceBound, pruned } from "./bounds.ts";
import { nextBranch, withoutLetter } from "./branching.ts";
import type { WorkMeter } from "./budget.ts";
import { afterLaying, type Candidate, type Position, type Prices } from "./position.ts";
import { letterPrices } from "./prices.ts";

/** With fewer tiles and few words, trying the words is quicker than pricing the letters. */
const FEWEST_TILES_TO_PRICE = 20;
const FEW_WORDS = 200;
const WORK_PER_NODE = 100;

export type SearchResult = Candidate[] | "impossible" | "unfinished";

/** Finds words that score `target` or more, or proves that there are none, within about `workLimit`. */
export function branchAndBound(
  start: Position,
  target: number,
  meter: WorkMeter,
  workLimit: number,
): SearchResult {
  const until = meter.work + workLimit;

  const search = (from: Position, needed: number, inherited?: Prices): SearchResult => {
    if (needed <= 0) return [];
    if (from.candidates.length === 0) return "impossible";
    if (meter.work >= until || meter.spent()) return "unfinished";
    meter.work += WORK_PER_NODE + from.candidates.length;

    let prices = inherited;
    let bound = lengthBound(from);
    let position = pruned(from, bound, needed);
    const pruneBy = (letters: Prices): void => {
      meter.work += 2 * position.candidates.length;
      bound = priceBound(position, letters);
      position = pruned(position, bound, needed);
    };
    if (prices && position.candidates.length > 0) pruneBy(prices);
    if (position.candidates.length > (position.tiles >= FEWEST_TILES_TO_PRICE ? 0 : FEW_WORDS)) {
      prices = letterPrices(position, meter);
      pruneBy(prices);
    }
    if (position.candidates.length === 0) return "impossible";
    meter.work += WORK_PER_NODE + position.candidates.length;

    const branch = nextBranch(position, bound);
    const tries = branch.words.sort((a, b) => a.priority - b.priority).map(({ candidate }) => candidate);
    // A word leaves the list once tried, so that no set is met again in another order.
    const candidates = branch.others.concat(tries);
    const tried = new Set<string>();
    for (const word of tries.reverse()) {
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

  return search(start, target);
}

/** Anagrams share a key. They use the same tiles, so only one of them needs to be tried. */
function anagramKey({ word, once, twice, thrice, more }: Candidate): string {
  return more === 0 ? `${once} ${twice} ${thrice}` : word;
}
