import { LATIN_SPELT_OUT } from "../fold.ts";
import type { Language } from "../language.ts";

export const fr: Language = {
  id: "fr",
  name: "Français",
  alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  speltOut: LATIN_SPELT_OUT,
  vowels: "AEIOU",
  tiles: [
    [17, "E"],
    [8, "R"],
    [7, "AIS"],
    [6, "OT"],
    [5, "NU"],
    [4, "CL"],
    [3, "MP"],
    [2, "BDFGV"],
    [1, "HJKQWXYZ"],
  ],
  articles: ["le", "la", "les", "l'", "un", "une", "des", "du", "de la", "de l'", "se", "s'"],
  dictionaryName: "Letterpress",
  guidedDeal: {
    deck: "LACDONUESHVY",
    racks: ["", "AIMZ"],
    commissions: [["DOUZE"], ["AMIE"]],
    examples: ["LACS", "LAC", "AN"],
  },
};
