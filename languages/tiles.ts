import { foldWord } from "./fold.ts";
import type { Language, Sources } from "./language.ts";

const TILES = 100;
/** Racks make short words, so long ones, with their endless endings, have no say. */
const LONGEST_COUNTED = 7;

/** A deck for a language: a tile of each letter, and the rest by each letter's share of its short everyday words. */
export function tilesFor(language: Language, { everyday }: Sources): Language["tiles"] {
  const words = new Set(everyday.map((word) => foldWord(word, language)));
  const text = [...words].filter((word) => word.length <= LONGEST_COUNTED).join("");
  const letters = [...language.alphabet].map((letter) => ({
    letter,
    uses: text.split(letter).length - 1,
    copies: 1,
  }));
  // Sainte-Laguë's method, which favours neither common letters nor rare ones.
  const claim = ({ uses, copies }: (typeof letters)[number]): number => uses / (2 * copies + 1);
  for (let given = letters.length; given < TILES; given++)
    letters.reduce((best, next) => (claim(next) > claim(best) ? next : best)).copies++;
  return [...new Set(letters.map(({ copies }) => copies))]
    .sort((a, b) => b - a)
    .map((count) => [
      count,
      letters.flatMap(({ letter, copies }) => (copies === count ? letter : [])).join(""),
    ]);
}
