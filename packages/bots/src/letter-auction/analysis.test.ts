import { defaultDictionary, dictionaryWith } from "@going-once/words";
import { expect, test } from "vitest";
import { analyse } from "../bots.ts";
import { wordsTable } from "./testing/words-table.ts";

const dictionary = dictionaryWith(["GAVEL", "GAVE", "OX"], "replace");

function analysed(racks, appeals = [], wanted = []) {
  const { state } = wordsTable("easy", racks, { dictionary, wanted });
  const last = { ...state, table: { ...state.table, appeals } };
  return analyse({ record: { game: "letter-auction" }, states: [last] }, dictionary);
}

test("gives each seat's best words", () => {
  expect(analysed(["GAVELOX", "GAVEQ", ""]).best).toEqual([
    { score: 11, words: ["GAVEL", "OX"], optimal: true },
    { score: 6, words: ["GAVE"], optimal: true },
    { score: 0, words: [], optimal: true },
  ]);
});

test("counts a commission's bonus for its owner alone", () => {
  expect(analysed(["GAVEL", "GAVEL"], [], [["GAVE"], ["OX"]]).best).toEqual([
    { score: 6 + 16, words: ["GAVE"], optimal: true },
    { score: 9, words: ["GAVEL"], optimal: true },
  ]);
});

test("counts a word that the table allowed, for every seat, and not one that it refused", () => {
  const appeals = [
    { seat: 0, word: "VLOG", allowed: true },
    { seat: 0, word: "VLOGZ", allowed: false },
  ];
  expect(analysed(["VLOGZ", "VLOG"], appeals).best.map(({ words }) => words)).toEqual([["VLOG"], ["VLOG"]]);
});

function afterPlaying(rack, words, known = defaultDictionary()) {
  const { state } = wordsTable("easy", [rack, ""], { dictionary: known });
  const last = { ...state, hands: state.hands.map((hand, seat) => (seat === 0 ? { ...hand, words } : hand)) };
  return analyse({ record: { game: "letter-auction" }, states: [last] }, known);
}

test("the best score is never below the one played, though an older game counted a slur", () => {
  const { best, couldHaveMade } = afterPlaying("WETBACK", ["WETBACK"]);
  expect(best[0]).toMatchObject({ score: 15, words: ["WETBACK"] });
  expect(couldHaveMade[0]).toBeNull();
});

test("what a seat could have made is in everyday words while those beat its own", () => {
  expect(afterPlaying("AEGLOV", []).couldHaveMade).toEqual([
    { words: [expect.stringMatching(/^(GAVEL|GLOVE)$/)], score: 9 },
    null,
  ]);
  expect(afterPlaying("AEGLOV", ["GAVEL"]).couldHaveMade[0].score).toBe(12);
});
