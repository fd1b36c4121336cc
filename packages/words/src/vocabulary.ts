import type { Language } from "@going-once/languages";
import { isFitToSuggest } from "@going-once/languages/unfit";
import { builtIn, type Level } from "./built-in.ts";
import type { Dictionary } from "./dictionary.ts";
import { type WordSet, wordSetOf } from "./word-set.ts";

/** Words that a search may use. */
export type Vocabulary = WordSet;

/** With this many familiar words, a level plays as it does with the default dictionary. */
const ENOUGH_WORDS = 10_000;
const SHARE_OF_UNFAMILIAR_LIST = { everyday: 1 / 3, common: 2 / 3 };

const cache = new WeakMap<Dictionary, Partial<Record<Level, Vocabulary>>>();

/** The words of a dictionary that a bot or a review may show: only those that are fit for a child. */
export function vocabulary(dictionary: Dictionary, level: Level): Vocabulary {
  const levels = cache.get(dictionary) ?? {};
  cache.set(dictionary, levels);
  levels[level] ??= select(dictionary, level);
  return levels[level];
}

function select({ language, own, mode }: Dictionary, level: Level): Vocabulary {
  if (level !== "all")
    return mode === "add" ? builtIn(language, level) : easierPart(own.words(), level, language);
  const isNew = (word: string): boolean => mode === "replace" || !builtIn(language, "dictionary").has(word);
  const shown = wordSetOf(
    own.words().filter((word) => isNew(word) && isFitToSuggest(word, language)),
    language,
  );
  return mode === "add" ? builtIn(language, "all").with(shown) : shown;
}

/** The words that an easier level knows. For a list of unfamiliar words, short ones count as common. */
function easierPart(words: readonly string[], level: Exclude<Level, "all">, language: Language): Vocabulary {
  const known = builtIn(language, level);
  const familiar = words.filter((word) => known.has(word));
  if (familiar.length >= Math.min(ENOUGH_WORDS, words.length / 2)) return wordSetOf(familiar, language);
  const byLength = words.filter((word) => isFitToSuggest(word, language)).sort((a, b) => a.length - b.length);
  const longest = byLength[Math.floor(byLength.length * SHARE_OF_UNFAMILIAR_LIST[level])]?.length ?? 0;
  return wordSetOf([...familiar, ...byLength.filter((word) => word.length <= longest)], language);
}
