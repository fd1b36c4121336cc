import { type Commission, spellableSets, wordsScore } from "@going-once/rules/letter-auction";
import type { Vocabulary } from "../vocabulary.ts";
import { anyWordsBound, lengthBound, prunedByLength } from "./bounds.ts";
import { branchAndBound } from "./branch-and-bound.ts";
import { type Budget, WorkMeter } from "./budget.ts";
import { exactWords, FEW_TILES, greedyWords, localSearch } from "./heuristics.ts";
import {
  afterLaying,
  type Candidate,
  candidateOf,
  candidatesOf,
  type Position,
  scoreOf,
} from "./position.ts";

const FIRST_TRIES = 6;
const MANY_TILES = 32;
/** Longer words score less for their tiles, and are most of a large dictionary. */
const LONGEST_TRIED_FIRST = 9;
const BREADTHS = [3, 6, 12];
const HASTY_EFFORT = 4;

/** Gives the best words found, and the most that any could score. Both matter only above `toBeat`. */
type Search = (start: Position, toBeat: number, meter: WorkMeter) => { best: Candidate[]; ceiling: number };

export interface BestWords {
  readonly score: number;
  /** Longest first. */
  readonly words: string[];
  /** Whether it is proven that no set of words scores more. */
  readonly optimal: boolean;
}

/**
 * The set of words with the highest score that these tiles can make. A commission counts
 * with its bonus, even if the vocabulary lacks it. Whatever the budget, it lists the rack's words and makes
 * one good guess.
 */
export function bestWords(
  letters: string,
  vocabulary: Vocabulary,
  budget: Budget = {},
  commissions: readonly Commission[] = [],
): BestWords {
  const meter = new WorkMeter(budget);
  const { alphabet } = vocabulary;
  const rack = alphabet.count(letters);
  // The bounds rely on a score that follows from length, so each choice of commissions is searched apart.
  const choices = spellableSets(letters, commissions).map((laid) => ({
    laid,
    laidScore: wordsScore(laid, commissions),
  }));
  let words: string[] = [];
  let score = 0;

  /** Keeps any better words that it finds in the list, and gives the most that the list could score. */
  function searchAmong(list: readonly string[], search: Search): number {
    const whole = { rack, tiles: letters.length, candidates: candidatesOf(list, rack, alphabet) };
    const ranked = choices.map(({ laid, laidScore }) => {
      const rest = withoutWords(
        whole,
        laid.map((word) => candidateOf(word, alphabet)),
      );
      return { laid, rest, laidScore, most: laidScore + lengthBound(rest).score };
    });
    let ceiling = 0;
    for (const { laid, rest, laidScore, most } of ranked.sort((a, b) => b.most - a.most)) {
      if (most <= score) break;
      const found = search(rest, score - laidScore, meter);
      ceiling = Math.max(ceiling, laidScore + found.ceiling);
      const all = [...laid, ...found.best.map(({ word }) => word)];
      if (wordsScore(all, commissions) > score) [words, score] = [all, wordsScore(all, commissions)];
    }
    return ceiling;
  }

  // A large rack can nearly always score the most that any dictionary allows, and then needs no proof. A budget
  // of steps is too small to risk on a try that may give nothing.
  if (letters.length >= MANY_TILES && budget.steps === undefined)
    searchAmong(vocabulary.wordsFrom(letters, LONGEST_TRIED_FIRST), hastySearch);
  let ceiling = Math.max(
    ...choices.map(({ laid, laidScore }) => laidScore + anyWordsBound(letters.length - laid.join("").length)),
  );
  if (score < ceiling) ceiling = searchAmong(vocabulary.wordsFrom(letters), fullSearch);
  words.sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  return { score, words, optimal: score >= ceiling };
}

function withoutWords(position: Position, words: readonly Candidate[]): Position {
  if (words.length === 0) return position;
  const candidates = position.candidates.filter(({ word }) => !words.some((laid) => laid.word === word));
  return afterLaying({ ...position, candidates }, words);
}

function workFor({ candidates }: Position): number {
  return 50_000 + 100 * candidates.length;
}

/** Finds words that score all that their lengths allow, or none. */
function hastySearch(start: Position, _toBeat: number, meter: WorkMeter): ReturnType<Search> {
  const ceiling = lengthBound(start).score;
  const until = meter.work + HASTY_EFFORT * workFor(start);
  for (const breadth of BREADTHS) {
    const result = branchAndBound(start, ceiling, meter, until - meter.work, breadth);
    if (typeof result !== "string") return { best: result, ceiling };
  }
  return { best: [], ceiling };
}

function fullSearch(start: Position, toBeat: number, meter: WorkMeter): ReturnType<Search> {
  if (start.tiles <= FEW_TILES) {
    const best = exactWords(start, toBeat);
    return { best, ceiling: scoreOf(best) };
  }
  let target = lengthBound(start).score;
  while (target > toBeat && prunedByLength(start, target).candidates.length === 0) target--;
  let best = localSearch(start, greedyWords(start), target, meter, FIRST_TRIES);
  // The highest target prunes the most. If its search runs long, improve the best answer so far, then retry.
  for (let effort = 1; Math.max(toBeat, scoreOf(best)) < target && !meter.spent(); ) {
    const result = branchAndBound(start, target, meter, effort * workFor(start));
    if (result === "impossible") target--;
    else if (result !== "unfinished") best = result;
    else {
      best = localSearch(start, best, target, meter, effort * 10);
      effort *= 3;
    }
  }
  return { best, ceiling: target };
}
