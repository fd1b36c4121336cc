import { type Commission, spellableSets, wordsScore } from "@going-once/rules/letter-auction";
import type { Vocabulary } from "../vocabulary.ts";
import { lengthBound } from "./bounds.ts";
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
  const candidateFor = (word: string): Candidate => candidateOf(word, vocabulary.alphabet);
  const rack = vocabulary.alphabet.count(letters);
  const whole: Position = {
    rack,
    tiles: letters.length,
    candidates: candidatesOf(vocabulary.wordsFrom(letters), rack, vocabulary.alphabet),
  };
  // The bounds rely on a score that follows from length, so each choice of commissions is searched apart.
  const choices = spellableSets(letters, commissions).map((laid) => {
    const rest = withoutWords(whole, laid.map(candidateFor));
    const laidScore = wordsScore(laid, commissions);
    return { laid, rest, laidScore, most: laidScore + lengthBound(rest).score };
  });
  let words: string[] = [];
  let score = 0;
  let ceiling = 0;
  for (const { laid, rest, laidScore, most } of choices.sort((a, b) => b.most - a.most)) {
    if (most <= score) break;
    const found = search(rest, score - laidScore, meter);
    ceiling = Math.max(ceiling, laidScore + found.ceiling);
    const all = [...laid, ...found.best.map(({ word }) => word)];
    if (wordsScore(all, commissions) > score) [words, score] = [all, wordsScore(all, commissions)];
  }
  words.sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  return { score, words, optimal: score >= ceiling };
}

function withoutWords(position: Position, words: readonly Candidate[]): Position {
  if (words.length === 0) return position;
  const candidates = position.candidates.filter(({ word }) => !words.some((laid) => laid.word === word));
  return afterLaying({ ...position, candidates }, words);
}

/** The best words found, and the most that any could score. Both matter only above `toBeat`. */
function search(start: Position, toBeat: number, meter: WorkMeter): { best: Candidate[]; ceiling: number } {
  if (start.tiles <= FEW_TILES) {
    const best = exactWords(start, toBeat);
    return { best, ceiling: scoreOf(best) };
  }
  let target = lengthBound(start).score;
  let best = localSearch(start, greedyWords(start), target, meter, FIRST_TRIES);
  // The highest target prunes the most. If its search runs long, improve the best answer so far, then retry.
  for (let effort = 1; Math.max(toBeat, scoreOf(best)) < target && !meter.spent(); ) {
    const result = branchAndBound(start, target, meter, effort * (50_000 + 100 * start.candidates.length));
    if (result === "impossible") target--;
    else if (result !== "unfinished") best = result;
    else {
      best = localSearch(start, best, target, meter, effort * 10);
      effort *= 3;
    }
  }
  return { best, ceiling: target };
}
