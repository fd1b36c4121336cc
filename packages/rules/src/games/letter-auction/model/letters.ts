import { foldWord, type Language } from "@going-once/languages";

/** Some tiles, as their upper-case letters in alphabetical order: "AEGLV". */
export type Letters = string;

/** What was typed, as tiles spell it: case, width, outer spaces and accents that no tile has make no difference. */
export function asTiles(typed: string, language: Language): string {
  return foldWord(typed, language).trim();
}

/** A letter with an accent of its own follows its plain form: N, Ñ, O. */
export function sorted(letters: string): Letters {
  if (/^[ -~]*$/.test(letters)) return [...letters].sort().join("");
  return [...letters]
    .map((letter) => letter.normalize("NFD"))
    .sort()
    .join("")
    .normalize("NFC");
}

/** What is left of `letters` once one copy of each of `taken` is gone. */
export function without(letters: string, taken: string): string {
  let left = letters;
  for (const letter of taken) left = left.replace(letter, "");
  return left;
}

/** The tiles of `wanted` that `letters` cannot supply. */
export function lacking(letters: string, wanted: string): string {
  return without(wanted, letters);
}

export function holds(letters: string, wanted: string): boolean {
  return lacking(letters, wanted) === "";
}

/** The tiles of a rack that sit in no word. */
export function looseTiles(rack: Letters, words: readonly string[]): Letters {
  return without(rack, words.join(""));
}
