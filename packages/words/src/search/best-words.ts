import { countLetters } from "../trie.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { lengthCeiling } from "./ceiling.ts";
import { guess, improve } from "./guess.ts";
import { type Budget, Meter } from "./meter.ts";
import { candidateOf, type Position, scoreOf } from "./position.ts";
import { reach } from "./reach.ts";

const FIRST_TRIES = 6;

export interface BestWords {
  readonly score: number;
  /** Longest first. */
  readonly words: string[];
  /** Whether it is proven that no set of words scores more. */
  readonly optimal: boolean;
}

/**
 * The set of words with the highest score that these tiles (upper-case A to Z) can make.
 * Whatever the budget, it lists the rack's words and makes one good guess.
 */
export function bestWords(letters: string, vocabulary: Vocabulary, budget: Budget = {}): BestWords {
  const meter = new Meter(budget);
  const start: Position = {
    rack: countLetters(letters),
    tiles: letters.length,
    candidates: vocabulary.wordsFrom(letters).map(candidateOf),
  };
  let top = lengthCeiling(start).score;
  let best = improve(start, guess(start), top, meter, FIRST_TRIES);
  // Aiming at the ceiling prunes hardest. When that drags on, the best so far gets a turn too.
  for (let effort = 1; scoreOf(best) < top && !meter.spent(); ) {
    const reached = reach(start, top, meter, effort * (50_000 + 100 * start.candidates.length));
    if (reached === "impossible") top--;
    else if (reached !== "unfinished") best = reached;
    else {
      best = improve(start, best, top, meter, effort * 10);
      effort *= 3;
    }
  }
  const words = best.map(({ word }) => word).sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  return { score: scoreOf(best), words, optimal: scoreOf(best) >= top };
}
