import { COMMISSION_WORDS } from "@going-once/languages/en/commissions";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  defaultDictionary,
  dictionaryWith,
  familiarWords,
  isRude,
  isRudeIn,
  twoLetterWords,
  vocabulary,
  wordSetOf,
} from "./index.ts";

const english = defaultDictionary();
const held = (set, words) => words.split(" ").filter((word) => set.has(word));

test("the default dictionary has both lists and recent words", () => {
  const words = "AA ZYZZYVAS PAWN KNOB ESCORT SELFIE EMOJI WIFI OK EW COVID LIVESTREAM CAFE COLOUR COLOR";
  expect(held(english, words)).toEqual(words.split(" "));
});

test("the default dictionary lacks parts of words, junk and other spellings", () => {
  expect(held(english, " A GAVE_ GAVELL AUCTIO gavel CS KW KHZ ÉTÉ")).toEqual([]);
});

test("a list adds to the dictionary or replaces it", () => {
  expect(held(dictionaryWith(["ZORP", "OX"], "add"), "ZORP OX GAVEL ZOR")).toEqual(["ZORP", "OX", "GAVEL"]);
  expect(held(dictionaryWith(["ZORP", "OX"], "replace"), "ZORP OX GAVEL ZOR")).toEqual(["ZORP", "OX"]);
  expect(english.has("ZORP")).toBe(false);
});

test("the two-letter words follow the room's list", () => {
  expect(twoLetterWords(english)).toHaveLength(126);
  expect(twoLetterWords(dictionaryWith(["ZZ", "AA", "ZZZZ"], "add"))).toEqual([
    ...twoLetterWords(english),
    "ZZ",
  ]);
  expect(twoLetterWords(dictionaryWith(["ZZ", "AA", "ZZZZ"], "replace"))).toEqual(["AA", "ZZ"]);
});

test("each level knows more than the one below", () => {
  const known = (level) => held(vocabulary(english, level), "OX HOUSE YO ABACUS AARDVARK QI EUOUAE");
  expect(known("everyday")).toEqual(["OX", "HOUSE", "ABACUS", "AARDVARK"]);
  expect(known("common")).toEqual(["OX", "HOUSE", "YO", "ABACUS", "AARDVARK"]);
  expect(known("all")).toHaveLength(7);
});

test.each(["everyday", "common", "all"])("level %s shows no slur, whichever list it came from", (level) => {
  const slurs = "FAGGOT FAGGOTS RETARDED KIKES WOP GYPPED NIGGERS SQUAWS";
  const innocent = "SPICE RACCOON SNIGGER SQUAWK";
  const list = `${slurs} ${innocent}`.split(" ");
  for (const dictionary of [english, dictionaryWith(list, "add"), dictionaryWith(list, "replace")]) {
    expect(held(vocabulary(dictionary, level), slurs)).toEqual([]);
    expect(held(vocabulary(dictionary, "all"), innocent)).toEqual(innocent.split(" "));
  }
});

test("modern words count, with their plurals and verb forms", () => {
  const words = "ZEN SUDOKU BESTIES MATCHA CLICKBAIT UNFOLLOWED VLOGGING GEOTAGGED GAMIFIES HANGRIER YEETED";
  expect(held(english, words)).toEqual(words.split(" "));
  expect(held(english, "VLOGED GEOTAGED GAMIFYS YEETTED")).toEqual([]);
});

test("the easier bots know no junk", () => {
  expect(held(vocabulary(english, "common"), "AFTO GOODO MYS WHISKYS SCOTCHS WOULDS YESSED")).toEqual([]);
});

test("adult words count, but no bot, hint or commission uses one, whichever list it came from", () => {
  const adult = "MOLEST MOLESTERS SWASTIKA BROTHELS HEROIN SUICIDE EROTICALLY TORTURED";
  const innocent = "HEROINE FONDLY CROTCHET SEXTANT BUTTER GRAPE";
  const list = `${adult} ${innocent}`.split(" ");
  for (const dictionary of [english, dictionaryWith(list, "add"), dictionaryWith(list, "replace")]) {
    expect(held(dictionary, adult)).toEqual(adult.split(" "));
    for (const level of ["everyday", "common", "all"])
      expect(held(vocabulary(dictionary, level), adult)).toEqual([]);
    expect(held(vocabulary(dictionary, "all"), innocent)).toEqual(innocent.split(" "));
    expect(
      familiarWords(dictionary, "MOLESTHERIN", 6).filter((word) => adult.includes(word) && word.length === 6),
    ).toEqual([]);
  }
});

test("a slur counts only if it has an innocent sense, whichever list it came from", () => {
  const words = "KIKE WETBACKS NIGGERS CHINK DYKES RETARD";
  for (const dictionary of [english, dictionaryWith(words.split(" "), "replace")])
    expect(held(dictionary, words)).toEqual(["CHINK", "DYKES", "RETARD"]);
});

test("the lower levels hold only polite words that the dictionary accepts", () => {
  const words = vocabulary(english, "common").words();
  expect(words.length).toBeGreaterThan(60_000);
  expect(words.filter((word) => !english.has(word) || isRude(word))).toEqual([]);
});

test("no vocabulary holds a word that the family switch refuses, so a bot is never stuck on one", () => {
  const list = ["SHITHEAD", "COCKPIT", "WANKERS", "GAVELING"];
  for (const dictionary of [english, dictionaryWith(list, "add"), dictionaryWith(list, "replace")]) {
    const words = vocabulary(dictionary, "all").words();
    expect(words).toContain("COCKPIT");
    expect(words.filter((word) => isRudeIn(dictionary, word))).toEqual([]);
    expect(list.map((word) => isRudeIn(dictionary, word))).toEqual([true, false, true, false]);
  }
  expect(isRudeIn(english, "SHIIIT")).toBe(true);
});

test("in a list of another language, the lower levels know the shorter words", () => {
  const french = dictionaryWith("EAU OUI CHIEN MAISON FROMAGE ORDINATEUR".split(" "), "replace");
  expect(vocabulary(french, "everyday").words()).toEqual(["CHIEN", "EAU", "OUI"]);
  expect(vocabulary(french, "common").words()).toEqual(["CHIEN", "EAU", "FROMAGE", "MAISON", "OUI"]);
});

test("in an English list, the lower levels keep to familiar words", () => {
  const list = dictionaryWith(["HOUSE", "GARDENER", "QI"], "replace");
  expect(vocabulary(list, "everyday").words()).toEqual(["GARDENER", "HOUSE"]);
});

test("a rack makes exactly the words that its tiles cover", () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(..."ABCZ"), minLength, maxLength });
  const covers = (rack, word) =>
    [...word].every((tile) => word.split(tile).length <= rack.split(tile).length);
  fc.assert(
    fc.property(fc.array(text(2, 5), { maxLength: 40, size: "max" }), text(0, 9), (list, rack) => {
      const words = [...new Set(list)].sort();
      expect(wordSetOf(list).wordsFrom(rack)).toEqual(words.filter((word) => covers(rack, word)));
      expect(wordSetOf(list).has(rack)).toBe(words.includes(rack));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("every commission is a word that counts, and that the family switch allows", () => {
  expect(COMMISSION_WORDS.length).toBeGreaterThan(1000);
  expect(COMMISSION_WORDS.filter((word) => !english.has(word) || isRudeIn(english, word))).toEqual([]);
});

test("commissions are spelled by the tiles, and come from a list that replaces the dictionary", () => {
  expect(familiarWords(english, "ABEKLT", 4)).toEqual(expect.arrayContaining(["BAKE", "BELT"]));
  expect(familiarWords(english, "ABEKLT", 4)).not.toContain("BELL");
  const own = dictionaryWith(["BLET", "KALE", "BALLET"], "replace");
  expect(familiarWords(own, "ABEKLT", 6).toSorted()).toEqual(["BLET", "KALE"]);
});
