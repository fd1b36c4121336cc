import { type BotLevel, sum } from "@going-once/rules";
import { type Commission, scoreOfLength } from "@going-once/rules/letter-auction";
import { type Dictionary, type Level, type Vocabulary, vocabulary, wordSetOf } from "@going-once/words";

/** The length at which a word earns the most for each tile. */
export const IDEAL_LENGTH = 8;

const KNOWN_WORDS: Record<BotLevel, { level: Level; longest: number | null }> = {
  random: { level: "everyday", longest: 5 },
  beginner: { level: "everyday", longest: 4 },
  easy: { level: "everyday", longest: 5 },
  casual: { level: "everyday", longest: 6 },
  medium: { level: "common", longest: 7 },
  strong: { level: "common", longest: null },
  hard: { level: "all", longest: null },
};

/** A host's list may hold hardly any short words, and a bot must still have something to play. */
const FEWEST_WORDS = 200;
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

const lexicons = new WeakMap<Dictionary, Partial<Record<BotLevel, Omit<Lexicon, "commissions">>>>();

export function lexiconOf(
  dictionary: Dictionary,
  level: BotLevel,
  commissions: readonly Commission[] = [],
): Lexicon {
  const byLevel = lexicons.get(dictionary) ?? {};
  lexicons.set(dictionary, byLevel);
  byLevel[level] ??= buildLexicon(dictionary, level);
  return { ...byLevel[level], commissions };
}

function buildLexicon(dictionary: Dictionary, botLevel: BotLevel): Omit<Lexicon, "commissions"> {
  const { level, longest } = KNOWN_WORDS[botLevel];
  const known = vocabulary(dictionary, level);
  const words = longest === null ? known : wordSetOf(shortWords(known, longest), dictionary.language);
  const length = longest ?? IDEAL_LENGTH;
  return {
    words,
    shares: letterShares(shortWords(words, SAMPLED_LENGTH)),
    pointsPerTile: scoreOfLength(length) / length,
  };
}

function shortWords(known: Vocabulary, longest: number): string[] {
  const short = known.words(longest);
  return short.length >= FEWEST_WORDS ? short : known.words();
}

function letterShares(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const letter of words.join("")) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const total = sum([...counts.values()]);
  return new Map([...counts].map(([letter, count]) => [letter, count / total]));
}
