import type { Spelling } from "./language.ts";

/**
 * Text as tiles spell it: in upper case, without invisible marks, and with no accent but the alphabet's own.
 * "café" is CAFE. Anything else is left as it is.
 */
export function foldWord(text: string, { alphabet, speltOut }: Spelling): string {
  if (/^[ -~]*$/.test(text)) return text.toUpperCase();
  // The ordinal marks are no letters. Unicode would make them A and O, and a garbled "forÃªt" a word.
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[^ªº]+/g, (run) => run.normalize("NFKD"))
    .replace(/(\P{M}?)(\p{M}+)/gu, (_, letter: string, marks: string) => {
      const accented = (letter.toUpperCase() + marks.charAt(0)).normalize("NFC");
      return alphabet.includes(accented) ? accented : letter;
    })
    .toUpperCase()
    .replace(/[^ -~]/g, (letter) => speltOut[letter] ?? letter);
}

/** Whether folded text holds only letters that have tiles. */
export function isSpellable(word: string, { alphabet }: Pick<Spelling, "alphabet">): boolean {
  for (const letter of word) if (!alphabet.includes(letter)) return false;
  return true;
}

/** The letters of the Latin script that are spelt out, for the languages that use it. */
export const LATIN_SPELT_OUT: Spelling["speltOut"] = {
  Æ: "AE",
  Œ: "OE",
  ẞ: "SS",
  Þ: "TH",
  Ø: "O",
  Ð: "D",
  Đ: "D",
  Ħ: "H",
  Ł: "L",
};
