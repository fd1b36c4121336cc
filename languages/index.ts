import { en } from "./en/language.ts";
import type { Language } from "./language.ts";

export { foldWord, isSpellable } from "./fold.ts";
export type * from "./language.ts";

/** In the order in which they are offered. */
export const LANGUAGES: readonly Language[] = [en];

/** The language of the source's text, and of any room or game that names none. */
export const ENGLISH: Language = en;

export function languageOf(id: string): Language {
  const language = LANGUAGES.find((each) => each.id === id);
  if (!language) throw new RangeError(`There is no language "${id}"`);
  return language;
}
