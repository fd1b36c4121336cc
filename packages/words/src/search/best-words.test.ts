import { readFileSync } from "node:fs";
import { RULE_SET, wordScore, wordsScore } from "@going-once/rules/letter-auction";
import fc from "fast-check";
import { describe, expect, inject, test } from "vitest";
import wordListPath from "word-list";
import { bestWords, defaultDictionary, vocabulary, wordSetOf } from "../index.ts";
import PROVEN from "./testing/proven-racks.json";

const AWKWARD = "AAAAAAABDEEEEEFGIIIIKLLMNNNOOOOOOPPQRRSSSTUUVWWXYY";

/** The tiles left after the word, or null when they cannot spell it. */
function without(rack, word) {
  return [...word].reduce((left, tile) => (left?.includes(tile) ? left.replace(tile, "") : null), rack);
}

function bruteForce(rack, [word, ...others], commissions = []) {
  if (word === undefined) return 0;
  const left = without(rack, word);
  const laid = left === null ? 0 : wordScore(word, commissions) + bruteForce(left, others, commissions);
  return Math.max(bruteForce(rack, others, commissions), laid);
}

function expectPlayable({ score, words }, rack, known, commissions = []) {
  expect(without(rack, words.join(""))).not.toBeNull();
  expect([...new Set(words)].filter((word) => known.has(word))).toEqual(words);
  expect(score).toBe(wordsScore(words, commissions));
}

describe("over word-list", () => {
  const known = wordSetOf(readFileSync(wordListPath, "utf8").toUpperCase().split("\n"));

  test.each(PROVEN)("$letters is proven to score $score", ({ letters, score }) => {
    const best = bestWords(letters, known);
    expect(best).toMatchObject({ score, optimal: true });
    expectPlayable(best, letters, known);
  });
});

test.each([
  { alphabet: "AB", longest: 9, tiles: 30 },
  { alphabet: "ABCD", longest: 4, tiles: 14 },
  { alphabet: "ABCDEZ", longest: 10, tiles: 28 },
  { alphabet: "AABCDEFGHZ", longest: 6, tiles: 44 },
])("matches brute force on small lists of $alphabet", ({ alphabet, longest, tiles }) => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength, size: "max" });
  const lists = fc.uniqueArray(text(2, longest), { minLength: 6, maxLength: 15, size: "max" });
  const bonuses = fc.array(fc.nat(14), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(lists, text(tiles / 2, tiles), fc.nat(40), bonuses, (list, rack, steps, bonuses) => {
      const known = wordSetOf(list);
      for (const commissions of [[], bonuses.map((bonus, at) => ({ word: list[at], bonus }))]) {
        const score = bruteForce(rack, list, commissions);
        const best = bestWords(rack, known, {}, commissions);
        expect(best).toMatchObject({ score, optimal: true });
        expectPlayable(best, rack, known, commissions);

        const hurried = bestWords(rack, known, { steps }, commissions);
        expectPlayable(hurried, rack, known, commissions);
        if (hurried.optimal) expect(hurried.score).toBe(score);
      }
    }),
    { seed: 1, numRuns: inject("full") ? 400 : 40 },
  );
});

test("a word counts once, and its anagram counts too", () => {
  expect(bestWords("NONONO", wordSetOf(["NO", "ON"]))).toEqual({
    score: 4,
    words: ["NO", "ON"],
    optimal: true,
  });
});

test("a commission is made only when its bonus pays for the words that it spoils", () => {
  const wordsFor = (bonus) =>
    bestWords("AUCTIONS", wordSetOf(["AUCTIONS"]), {}, [{ word: "COIN", bonus }]).words;
  expect([wordsFor(11), wordsFor(13)]).toEqual([["AUCTIONS"], ["COIN"]]);
});

test("no tiles make no words", () => {
  expect(bestWords("", wordSetOf(["NO"]))).toEqual({ score: 0, words: [], optimal: true });
});

test("a rack of anything but capitals is an error", () => {
  expect(() => bestWords("NO?", wordSetOf(["NO"]))).toThrow(/A rack holds only [A-Z]{26}, not "\?"/);
});

test.each([{ steps: 0 }, { ms: 0 }])(
  "with a budget of %o, 200 tiles get a good unproven answer",
  (budget) => {
    const known = vocabulary(defaultDictionary(), "common");
    const best = bestWords(AWKWARD.repeat(4), known, budget);
    expectPlayable(best, AWKWARD.repeat(4), known);
    expect(best.optimal).toBe(false);
    expect(best.score).toBeGreaterThan(400);
  },
);

test("two decks make 25 words of eight letters", () => {
  const known = vocabulary(defaultDictionary(), "common");
  expect(bestWords(RULE_SET.deck + RULE_SET.deck, known)).toMatchObject({ score: 25 * 18, optimal: true });
});

test("a budget of steps always gives the same answer, and more steps never a worse one", () => {
  const known = vocabulary(defaultDictionary(), "everyday");
  const answers = () => [0, 500, 5_000, 50_000].map((steps) => bestWords(AWKWARD, known, { steps }));
  const scores = answers().map(({ score }) => score);
  expect(answers()).toEqual(answers());
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(scores[3]).toBeGreaterThan(scores[0]);
});

test("a large rack's long words count, though the short ones are tried first", () => {
  const [long, short] = [
    ["ABCDEFGHIJKLMNOP", "QRSTUVWXYZABCDEF"],
    ["AB", "CDEFGHIJ"],
  ];
  expect(bestWords(long.join(""), wordSetOf([...long, ...short]))).toEqual({
    score: 52,
    words: long,
    optimal: true,
  });
});
