import { en } from "./en/language.ts";
import { foldWord, isSpellable } from "./fold.ts";
import type { Language } from "./language.ts";
import { LANGUAGES } from "./registry.ts";

export type * from "./language.ts";
export { foldWord, isSpellable, LANGUAGES };

/** The language of the source's text, and of any room or game that names none. */
export const ENGLISH: Language = en;

export function languageIds(): string[] {
  return LANGUAGES.map(({ id }) => id);
}

export function languageOf(id: string): Language {
  const language = LANGUAGES.find((each) => each.id === id);
  if (!language) throw new RangeError(`There is no language "${id}"`);
  return language;
}

/** Compares words as a dictionary of the language orders them: Ñ comes before O. */
export function alphabetically({ alphabet }: Language): (a: string, b: string) => number {
  return (a, b) => {
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    const rank = (word: string): number => (at < word.length ? alphabet.indexOf(word.charAt(at)) : -1);
    return rank(a) - rank(b);
  };
}

/** The language, with the letters that others keep apart and that it would fold into its own: English, with Ñ. */
export function withOthersLetters(language: Language): Language {
  const letters = new Set([language, ...LANGUAGES].flatMap(({ alphabet }) => [...alphabet]));
  const kept = [...letters].filter((letter) => isSpellable(foldWord(letter, language), language));
  return { ...language, alphabet: kept.join("") };
}
