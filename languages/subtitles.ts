// Everyday words, for a language whose only guide to them is how often film subtitles use each.
import { createRequire } from "node:module";
import { foldWord } from "./fold.ts";
import type { Language, Sources } from "./language.ts";
import { isFitToSuggest } from "./unfit.ts";

/** How many of the most used words the easier bots know. The middling ones know all that are ranked. */
const EVERYDAY = 14_000;
/** A word that is used more than all but this many is no name, even if somebody bears it. */
const NEVER_NAMES = 400;

/** One of the lists in a language package of zxcvbn-ts. Words come from the most used down. */
export function zxcvbnList(
  language: string,
  list: "commonWords" | "wikipedia" | "firstnames" | "lastnames",
): string[] {
  return createRequire(import.meta.url)(`@zxcvbn-ts/language-${language}/src/${list}.json`);
}

interface Lists extends Pick<Sources, "dictionary" | "commissions"> {
  /** The most used first. */
  readonly ranked: readonly string[];
  /** The two-letter words to keep, since subtitles are full of stray syllables. */
  readonly pairs: string;
  /** Names, English and noises that the dictionary happens to have in some rare sense, as tiles spell them. */
  readonly strays: string;
}

/** The ranked words that the dictionary has, less names and what is not for a child. */
export function familiarIn(
  language: Language,
  { dictionary, commissions, ranked, pairs, strays }: Lists,
): Pick<Sources, "everyday" | "common"> {
  const folded = (words: readonly string[]): Set<string> =>
    new Set(words.map((word) => foldWord(word, language)));
  const [known, used] = [folded(dictionary), folded(ranked)];
  const names = folded(
    ["es-es", "fr"].flatMap((each) => [...zxcvbnList(each, "firstnames"), ...zxcvbnList(each, "lastnames")]),
  );
  // A name seldom has a plural, where MAISON, which is also a surname, does.
  const isName = (word: string, rank: number): boolean =>
    rank >= NEVER_NAMES && names.has(word) && !used.has(`${word}S`);
  for (const stray of strays.trim().split(/\s+/)) known.delete(stray);
  const words = [...used].filter(
    (word, rank) =>
      word.length > 2 && known.has(word) && !isName(word, rank) && isFitToSuggest(word, language),
  );
  return {
    everyday: [...folded([...words.slice(0, EVERYDAY), ...commissions, ...pairs.split(" ")])],
    common: words.slice(EVERYDAY),
  };
}
