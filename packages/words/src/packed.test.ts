import { LANGUAGES } from "@going-once/languages";
import { expect, test } from "vitest";
import { LEVELS } from "./built-in.ts";
import { defaultDictionary, dictionaryWith } from "./dictionary.ts";
import { packedBytes, packLevels, packList, unpackDictionary } from "./packed.ts";
import { vocabulary } from "./vocabulary.ts";
import { wordSetOf } from "./word-set.ts";

const LIST = "GAVEL ZORP OX AÑO CAFÉ SHIT QUIZZICALNESSES MAISON CASA".split(" ");
const RACK = "AACEEFGHILMNOOPRSSTVXZ";

test.each(["add", "replace"])(
  "a packed list to %s gives another thread the same vocabularies, unbuilt",
  (mode) => {
    const list = packList(LIST);
    for (const language of LANGUAGES) {
      const levels = packLevels({ list, mode }, language);
      // With no list to build them from, they can only be the ones that were sent.
      const received = () => unpackDictionary(structuredClone({ list: {}, mode, levels }), language);
      for (const level of LEVELS) {
        const [sent, made] = [received(), dictionaryWith(LIST, mode, language)].map((each) =>
          vocabulary(each, level),
        );
        expect(sent.wordsFrom(RACK, 6)).toEqual(made.wordsFrom(RACK, 6));
        expect(sent.census()).toEqual(made.census());
        expect(vocabulary(received(), level).key).toBe(sent.key);
      }
      const tries = [...Object.values(list), ...Object.values(levels)].map(({ trie }) => trie.buffer);
      expect(tries.every((buffer) => buffer instanceof SharedArrayBuffer)).toBe(true);
    }
  },
);

test("a list with no accents is kept once for all languages", () => {
  expect(packedBytes([packList(["CAT", "CAR"])])).toBe("CATR".length * 4);
});

test("a set's census is that of its words, and sets that differ have different keys", () => {
  const everyday = vocabulary(defaultDictionary(), "everyday");
  const sets = [
    everyday,
    everyday.upTo(5),
    everyday.with(wordSetOf(["ZORP", "ZORPING"])).upTo(4),
    wordSetOf([]),
  ];
  for (const set of sets) {
    const all = set.words().join("");
    const { words, letters } = set.census();
    expect(words).toBe(set.words().length);
    for (const [letter, count] of letters) expect(count).toBe(all.split(letter).length - 1);
  }
  expect(new Set(sets.map(({ key }) => key)).size).toBe(sets.length);
  expect(["HOUSE", "HOUSES"].map((word) => everyday.upTo(5).has(word))).toEqual([true, false]);
});
