import { sum } from "@going-once/rules";
import { type Commission, scoreOfLength } from "@going-once/rules/letter-auction";
import { type Dictionary, type Vocabulary, vocabulary } from "@going-once/words";
import { between } from "../chance.ts";
import type { KnownWords } from "./characters.ts";

/** The length at which a word earns the most for each tile. */
export const IDEAL_LENGTH = 8;

/** A host's list may hold hardly any short words, and a bot must still have something to play. */
const FEWEST_WORDS = 200;
/** Words up to this length are too short to overlook. */
const OBVIOUS_LENGTH = 3;
/** Words up to this length are enough to tell how common each letter is. */
const SAMPLED_LENGTH = 5;

/** The words that a bot knows, and statistics about them. */
export interface Lexicon {
  readonly words: Vocabulary;
  /** Each letter's share of all the letters in those words. */
  readonly shares: ReadonlyMap<string, number>;
  /** What a tile earns in the best of those words. */
  readonly pointsPerTile: number;
  /** Its own, which it knows whatever its level. */
  readonly commissions: readonly Commission[];
}

/** It lists no word, so it costs the same in a room with a list of its own. */
export function lexiconOf(
  dictionary: Dictionary,
  { level, longest, percent }: KnownWords,
  commissions: readonly Commission[] = [],
): Lexicon {
  const known = vocabulary(dictionary, level);
  const words = longest === null ? known : shortWords(known, longest);
  const length = longest ?? IDEAL_LENGTH;
  return {
    words: shareOf(words, percent),
    shares: letterShares(shortWords(words, SAMPLED_LENGTH)),
    pointsPerTile: scoreOfLength(length) / length,
    commissions,
  };
}

function shortWords(known: Vocabulary, longest: number): Vocabulary {
  const short = known.upTo(longest);
  return short.census().words >= FEWEST_WORDS ? short : known;
}

/** Always the same words, and a larger share holds all of a smaller one. */
function shareOf(words: Vocabulary, percent: number): Vocabulary {
  if (percent === 100 || (words.census().words * percent) / 100 < FEWEST_WORDS) return words;
  return words.only({
    key: `${percent}%`,
    keeps: (word) => word.length <= OBVIOUS_LENGTH || between([1, 100], word) <= percent,
  });
}

function letterShares(words: Vocabulary): Map<string, number> {
  const { letters } = words.census();
  const total = sum([...letters.values()]) || 1;
  return new Map([...letters].map(([letter, count]) => [letter, count / total]));
}
