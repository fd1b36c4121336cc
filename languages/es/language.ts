import { LATIN_SPELT_OUT } from "../fold.ts";
import type { Language } from "../language.ts";

export const es: Language = {
  id: "es",
  name: "Español",
  alphabet: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
  speltOut: LATIN_SPELT_OUT,
  vowels: "AEIOU",
  tiles: [
    [14, "A"],
    [10, "E"],
    [9, "O"],
    [8, "R"],
    [7, "S"],
    [6, "I"],
    [5, "N"],
    [4, "CDLT"],
    [3, "MPU"],
    [2, "BGV"],
    [1, "FHJKÑQWXYZ"],
  ],
  articles: ["el", "la", "los", "las", "un", "una", "unos", "unas"],
  dictionaryName: "Letterpress",
  guidedDeal: {
    deck: "MESPINALOUVY",
    racks: ["", "DGOZ"],
    commissions: [["LAPIZ"], ["GATO"]],
    examples: ["MENOS", "MES", "NO"],
  },
};
