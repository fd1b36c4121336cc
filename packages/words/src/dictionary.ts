import { ENGLISH, foldWord, type Language } from "@going-once/languages";
import { isBanned, isFitToSuggest, unfitIn } from "@going-once/languages/unfit";
import { SHORTEST_WORD } from "@going-once/rules/letter-auction";
import { builtIn, type Level } from "./built-in.ts";
import { isRudeText } from "./profanity/in-language.ts";
import { WordSet, wordSetOf } from "./word-set.ts";

export type ListMode = "add" | "replace";

/** The words that count in a room, as its language's tiles spell them. */
export interface Dictionary {
  readonly language: Language;
  has(word: string): boolean;
  /** The host's list. */
  readonly own: WordSet;
  readonly mode: ListMode;
  /** What the list gives to each vocabulary, once that has been worked out. */
  readonly levels: Partial<Record<Level, WordSet>>;
}

export function defaultDictionary(language: Language = ENGLISH): Dictionary {
  const none = new WordSet([], language);
  return dictionaryOf(none, "add", { everyday: none, common: none, all: none });
}

export function dictionaryWith(
  list: readonly string[],
  mode: ListMode,
  language: Language = ENGLISH,
): Dictionary {
  return dictionaryOf(
    wordSetOf(
      list.map((word) => foldWord(word, language)),
      language,
    ),
    mode,
  );
}

export function dictionaryOf(own: WordSet, mode: ListMode, levels: Dictionary["levels"] = {}): Dictionary {
  const { language } = own;
  const has = (word: string): boolean =>
    (own.has(word) || (mode === "add" && builtIn(language, "dictionary").has(word))) &&
    !isBanned(word, language);
  return { language, has, own, mode, levels };
}

/** For the family switch. A dictionary word is matched whole, and any other is also checked for disguises. */
export function isRudeIn(dictionary: Dictionary, word: string): boolean {
  return dictionary.has(word)
    ? unfitIn(dictionary.language).isRude(word)
    : isRudeText(word, dictionary.language);
}

/** The host's words, less the slurs, which nobody is asked to make. */
export function hostWords({ language, own }: Dictionary): string[] {
  return own.words().filter((word) => isFitToSuggest(word, language));
}

/** With fewer of the built-in commissions in a host's list, any of its words may be one. */
const ENOUGH_COMMISSIONS = 60;

/** The words that may be dealt as commissions, among those that these tiles can spell. Sorted. */
export function familiarWords({ language, own, mode }: Dictionary, tiles: string, longest: number): string[] {
  const familiar = builtIn(language, "commissions").wordsFrom(tiles, longest);
  if (mode === "add") return familiar;
  const listed = familiar.filter((word) => own.has(word));
  if (listed.length >= Math.min(ENOUGH_COMMISSIONS, familiar.length)) return listed;
  return own.wordsFrom(tiles, longest).filter((word) => isFitToSuggest(word, language));
}

/** Sorted, for the list that players can open as a hint. */
export function twoLetterWords({ language, own, mode }: Dictionary): string[] {
  const sets = mode === "add" ? [builtIn(language, "dictionary"), own] : [own];
  const words = new Set(sets.flatMap((set) => set.words(SHORTEST_WORD)));
  return [...words].sort().filter((word) => !unfitIn(language).isSlur(word));
}
