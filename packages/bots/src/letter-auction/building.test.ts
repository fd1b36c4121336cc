import { isSlur } from "@going-once/languages/en/slurs";
import { randomFrom } from "@going-once/rules";
import { RULE_SET, wordsScore } from "@going-once/rules/letter-auction";
import { bestWords, defaultDictionary, dictionaryWith, vocabulary } from "@going-once/words";
import { describe, expect, test } from "vitest";
import { BOT, wordsTable } from "./testing/words-table.ts";

const rackOf = (size, seed) =>
  randomFrom(`${seed}`)
    .shuffled([...RULE_SET.deck, ...RULE_SET.deck])
    .slice(0, size)
    .join("");

function wordsOf(level, rack, options) {
  const game = wordsTable(level, [rack, ""], options);
  game.settle();
  return game.words();
}

test.each([
  ["random", "everyday", 5],
  ["easy", "everyday", 5],
  ["medium", "common", 7],
])("%s makes only %s words of up to %i letters", (level, known, longest) => {
  const words = [1, 2, 3, 4, 5].flatMap((seed) => wordsOf(level, rackOf(30, seed)));
  expect(words.length).toBeGreaterThan(15);
  expect(words.filter((word) => !vocabulary(defaultDictionary(), known).has(word))).toEqual([]);
  expect(Math.max(...words.map((word) => word.length))).toBe(longest);
});

test("hard finds the best words of a rack of 15", () => {
  for (let seed = 0; seed < 10; seed++) {
    const best = bestWords(rackOf(15, seed), vocabulary(defaultDictionary(), "all"));
    expect(wordsScore(wordsOf("hard", rackOf(15, seed)))).toBe(best.score);
  }
});

describe.each(["random", "easy", "medium", "hard"])("%s", (level) => {
  test("plays no slur, even when the list has nothing else", () => {
    const letters = [...new Set(RULE_SET.deck)];
    const slurs = letters
      .flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)))
      .filter(isSlur);
    expect(slurs.length).toBeGreaterThan(0);
    for (const slur of slurs) expect(wordsOf(level, slur)).not.toContain(slur);
    expect(wordsOf(level, slurs.join(""), { dictionary: dictionaryWith(slurs, "replace") })).toEqual([]);
  });

  test("finds words in a list that has only long ones", () => {
    const dictionary = dictionaryWith(["PIKACHU", "CHARIZARD", "SQUIRTLE"], "replace");
    expect(wordsOf(level, "PIKACHUXY", { dictionary })).toEqual(["PIKACHU"]);
  });

  test.each([0, 1, 50, 200])("enters a rack of %i without breaking a word, then is done", (size) => {
    const moves = wordsTable(level, [rackOf(size, level), ""]).settle();
    expect(moves.map(({ type }) => type)).toEqual([...Array(moves.length - 1).fill("word"), "done"]);
    expect(moves.length).toBeLessThanOrEqual(2 + size / 3);
  });

  test("ends with no less than the person whose seat it took", () => {
    for (let seed = 0; seed < 12; seed++) {
      const rack = rackOf(8 + 3 * seed, seed);
      const game = wordsTable(level, [rack, ""]);
      const theirs = wordsOf(seed % 2 ? "hard" : "easy", rack.slice(seed % 5));
      for (const word of theirs) game.play(BOT, { type: "word", word });
      game.play(BOT, { type: "draft", word: "ZIZZ" });
      game.settle();
      expect(wordsScore(game.words())).toBeGreaterThanOrEqual(wordsScore(theirs));
    }
  });
});

describe("in a seat that it has taken over", () => {
  function takeOver(level, rack, word, options) {
    const game = wordsTable(level, [rack, ""], options);
    game.play(BOT, { type: "word", word });
    game.settle();
    return game.words();
  }

  test("a bot keeps a word that is better than it knows", () => {
    expect(takeOver("easy", "AUCTIONSOX", "AUCTIONS")).toEqual(["AUCTIONS", "OX"]);
  });

  test("a bot breaks a word for a better one", () => {
    expect(takeOver("hard", "JUKEBOX", "BOX")).toEqual(["JUKEBOX"]);
  });

  test("a bot breaks nothing that it has no time to replace", () => {
    expect(takeOver("hard", "JUKEBOX", "BOX", { until: 3000 })).toContain("BOX");
  });
});
