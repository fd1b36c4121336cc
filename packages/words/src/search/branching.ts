import type { UpperBound } from "./bounds.ts";
import { type Candidate, type Position, priceOf, wordsPerLetter } from "./position.ts";

/** The largest bonus, in points, that a word's priority gets for using up one awkward letter. */
const AWKWARD_BONUS = 3;

export interface Branch {
  /** The letter of the rack that the fewest words hold. Either one of them is laid, or it stays unused. */
  readonly letter: number;
  readonly words: { readonly candidate: Candidate; readonly priority: number }[];
  readonly others: Candidate[];
}

/** The letter to branch on. `priority` only sets the order in which its words are tried. */
export function nextBranch(position: Position, bound: UpperBound): Branch {
  const { rack, tiles, candidates } = position;
  const counts = wordsPerLetter(position);
  const total = counts.reduce((sum, count) => sum + count, 0);
  // A letter is awkward when the rack has a greater share of it than the words have.
  const bonus = Float64Array.from(counts, (count, letter) => {
    const held = (rack[letter] ?? 0) / tiles;
    return count === 0 ? 0 : (AWKWARD_BONUS * (held - count / total)) / (held + count / total);
  });
  const letter = scarcest(rack, counts);
  const branch: Branch = { letter, words: [], others: [] };
  for (const candidate of candidates) {
    if ((candidate.once & (1 << letter)) === 0) branch.others.push(candidate);
    else branch.words.push({ candidate, priority: bound.withWord(candidate) + priceOf(candidate, bonus) });
  }
  return branch;
}

/** The position in which the branch's letter is left unused. */
export function withoutLetter({ rack, tiles }: Position, { letter, others }: Branch): Position {
  return { rack: rack.with(letter, 0), tiles: tiles - (rack[letter] ?? 0), candidates: others };
}

function scarcest(rack: Int32Array, counts: readonly number[]): number {
  let best = -1;
  for (let letter = 0; letter < rack.length; letter++) {
    if (rack[letter] && (best < 0 || (counts[letter] ?? 0) < (counts[best] ?? 0))) best = letter;
  }
  return best;
}
