import { LATIN_SPELT_OUT } from "../fold.ts";
import type { Language } from "../language.ts";

export const en: Language = {
  id: "en",
  name: "English",
  alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  speltOut: LATIN_SPELT_OUT,
  vowels: "AEIOU",
  tiles: [
    [12, "E"],
    [10, "AI"],
    [8, "O"],
    [6, "NRT"],
    [4, "LSUD"],
    [3, "G"],
    [2, "BCMPFHVWY"],
    [1, "KJXQZ"],
  ],
  articles: ["a", "an", "the", "to"],
  dictionaryName: "Letterpress + SCOWL",
  guidedDeal: {
    deck: "CATPINERSUVY",
    racks: ["", "DGOZ"],
    commissions: [["PRIZE"], ["GOLD"]],
    examples: ["CATS", "CAT", "SUN"],
  },
};
