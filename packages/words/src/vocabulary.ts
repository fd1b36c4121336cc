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

/** The words of a dictionary that a bot or a review may show: only those that are fit for a child. */
export function vocabulary(dictionary: Dictionary, level: Level): Vocabulary {
  const listed = listedIn(dictionary, level);
  return dictionary.mode === "add" ? builtIn(dictionary.language, level).with(listed) : listed;
}

/** The part of a vocabulary that comes from the host's list. */
export function listedIn(dictionary: Dictionary, level: Level): WordSet {
  dictionary.levels[level] ??= select(dictionary, level);
  return dictionary.levels[level];
}

function select({ language, own, mode }: Dictionary, level: Level): WordSet {
  if (level !== "all")
    return mode === "add" ? wordSetOf([], language) : easierPart(own.words(), level, language);
  const isNew = (word: string): boolean => mode === "replace" || !builtIn(language, "dictionary").has(word);
  return wordSetOf(
    own.words().filter((word) => isNew(word) && isFitToSuggest(word, language)),
    language,
  );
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
