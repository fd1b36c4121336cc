// Which words to make. Nothing here reads a seed or a clock: a plan that changed between calls could loop.
import { sum, times } from "@going-once/rules";
import {
  type Letters,
  looseTiles,
  readyCommissions,
  without,
  wordScore,
  wordsScore,
} from "@going-once/rules/letter-auction";
import { bestWords } from "@going-once/words";
import { bestBy } from "../best-by.ts";
import { IDEAL_LENGTH, type Lexicon } from "./lexicon.ts";

/** The largest rack that is searched whole. From a larger one, words are first taken greedily. */
export const WHOLE_RACK = 26;
/** How many tiles of a large rack are looked at for one word. */
const HANDFUL = 16;
const SEARCH_STEPS = 20_000;
/** For all the rooms that one thread plays in. */
const CACHE_SIZE = 10_000;

const plans = new Map<string, readonly string[]>();

/** The best words that a bot finds in a rack. It needs the same plan for every word, so plans are cached. */
function planFor(rack: Letters, lexicon: Lexicon): readonly string[] {
  const key = [lexicon.words.key, rack, ...lexicon.commissions.map(({ word, bonus }) => word + bonus)].join();
  const plan = plans.get(key) ?? search(rack, lexicon);
  if (plans.size >= CACHE_SIZE) plans.clear();
  plans.set(key, plan);
  return plan;
}

export function planScore(rack: Letters, lexicon: Lexicon): number {
  return wordsScore(planFor(rack, lexicon), lexicon.commissions);
}

function search(rack: Letters, lexicon: Lexicon): string[] {
  const words = rack.length > WHOLE_RACK ? readyCommissions(rack, lexicon.commissions) : [];
  let left = looseTiles(rack, words);
  while (left.length > WHOLE_RACK) {
    const word = nextWord(left, words, lexicon);
    if (word === undefined) return words;
    words.push(word);
    left = without(left, word);
  }
  const open = lexicon.commissions.filter(({ word }) => !words.includes(word));
  const rest = bestWords(left, lexicon.words, { steps: SEARCH_STEPS }, open).words;
  return extended(rack, [...new Set([...words, ...rest])], lexicon);
}

/** A word that earns well, and uses up the tiles that the rack has too many of. */
function nextWord(loose: Letters, made: readonly string[], lexicon: Lexicon): string | undefined {
  const unmadeWords = (tiles: Letters, longest: number): string[] =>
    lexicon.words.wordsFrom(tiles, longest).filter((word) => !made.includes(word));
  const handful =
    loose.length > HANDFUL
      ? times(HANDFUL, (at) => loose.charAt(Math.floor(((at + 0.5) * loose.length) / HANDFUL))).join("")
      : loose;
  const near = unmadeWords(handful, IDEAL_LENGTH);
  const surplus = new Map<string, number>();
  for (const tile of loose) {
    surplus.set(tile, (surplus.get(tile) ?? 0) + 1 / (1 + loose.length * (lexicon.shares.get(tile) ?? 0)));
  }
  const merit = (word: string): number =>
    (4 * wordScore(word) + sum([...word].map((tile) => surplus.get(tile) ?? 0))) / word.length;
  return bestBy(near.length > 0 ? near : unmadeWords(loose, loose.length), merit);
}

/** These words, plus more from the loose tiles. Making the first new word does not change the others. */
export function extended(rack: Letters, words: readonly string[], lexicon: Lexicon): string[] {
  const word = nextWord(looseTiles(rack, words), words, lexicon);
  return word === undefined ? [...words] : extended(rack, [...words, word], lexicon);
}

/** The words to end with: those already made, perhaps by a person, stay unless the bot can do better. */
export function aimFor(rack: Letters, made: readonly string[], lexicon: Lexicon): readonly string[] {
  const plan = planFor(rack, lexicon);
  if (made.every((word) => plan.includes(word))) return plan;
  const built = extended(rack, made, lexicon);
  return wordsScore(built, lexicon.commissions) >= wordsScore(plan, lexicon.commissions) ? built : plan;
}
