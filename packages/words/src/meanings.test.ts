import { ENGLISH } from "@going-once/languages";
import { COMMISSION_WORDS } from "@going-once/languages/en/commissions";
import { isFitToSuggest } from "@going-once/languages/unfit";
import { expect, test } from "vitest";
import { readData } from "./built-in.ts";
import { defaultDictionary, meaningOf, twoLetterWords } from "./index.ts";
import { MEANINGS_FILE } from "./meanings.ts";

const meaning = (word) => meaningOf(word, ENGLISH);

test("a form finds its base, and a word that only looks like a form keeps its own meaning", async () => {
  const pairs =
    `HOPED:HOPE HOPPED:HOP GEESE:GOOSE RAN:RUN KNIVES:KNIFE HAPPIER:HAPPY DAYS:DAY WAS:BE VLOGGING:VLOG
    EVENING:EVENING BITTER:BITTER SEED:SEED NEWS:NEWS GAS:GAS HIS:HIS`.split(/\s+/);
  for (const [word, base] of pairs.map((pair) => pair.split(":")))
    expect((await meaning(word))?.base, word).toBe(base);
});

test("every commission and every two-letter word has a meaning", async () => {
  const lacking = [];
  for (const word of [...COMMISSION_WORDS, ...twoLetterWords(defaultDictionary())])
    if (!(await meaning(word))) lacking.push(word);
  expect(lacking).toEqual([]);
});

test("slurs, rude words and what is no word have none", async () => {
  for (const word of ["WETBACK", "CHINK", "FAGGOTS", "SHIT", "MOLESTED", "", "A", "ZZZZZ"])
    expect(await meaning(word), word).toBeNull();
});

test("every meaning is short and fit for a child, and the search finds the file's ends", async () => {
  const rows = readData(ENGLISH, MEANINGS_FILE)
    .toString()
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  const texts = [...new Set(rows.map(([, , , text]) => text))];
  expect(texts.filter((text) => text.length > 110 || text.length < 2)).toEqual([]);
  const used = new Set(
    texts
      .join(" ")
      .toUpperCase()
      .match(/[A-Z]{3,}/g),
  );
  expect([...used].filter((word) => !isFitToSuggest(word, ENGLISH))).toEqual([]);
  for (const [word, base, part, text] of [rows[0], rows.at(-1)])
    expect(await meaning(word)).toEqual({ base, part, text });
});
