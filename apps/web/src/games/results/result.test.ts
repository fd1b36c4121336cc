import { expect, test } from "vitest";
import { resultFor } from "./result.ts";

const [YOU, BEN, EASY, HARD, RANDOM] = [1, 2, 3, 4, 5];
const LEVELS = { [EASY]: "easy", [HARD]: "hard", [RANDOM]: "random" };
const SOLO = [[YOU], [EASY], [HARD]];

function result({ first = SOLO, last = first, winners = [0], early = false, ...rest }) {
  const tally = { scores: [9, 5, 2], winners, early };
  const game = { id: "a", game: "hourglass", endedAt: 0, options: {}, isKnown: false, tally, first, last };
  return resultFor({ ...game, levelOf: (id) => LEVELS[id] ?? null, bestWord: () => null, ...rest }, YOU);
}

test("an outright win against bots beats the strongest of them", () => {
  expect(result({})).toMatchObject({ score: 9, won: true, beat: "hard" });
});

test("a loss counts, with the seat's own score", () => {
  expect(result({ first: [[EASY], [YOU], [HARD]] })).toMatchObject({ score: 5, won: false, beat: null });
});

test.each([
  ["is shared", { winners: [0, 1] }],
  ["is on a known deal", { isKnown: true }],
  ["has another person at the table", { first: [[YOU], [BEN], [HARD]] }],
  ["is over a bot that stood in", { first: [[YOU], [BEN], [EASY]], last: [[YOU], [HARD], [EASY]] }],
  ["is over random bots", { first: [[YOU], [RANDOM]] }],
  ["is a team's, joined late", { first: [[BEN], [HARD]], last: [[BEN, YOU], [HARD]] }],
])("a win that %s counts, but not on the ladder", (_, game) => {
  expect(result(game)).toMatchObject({ won: true, beat: null });
});

test.each([
  ["was watched", { first: [[BEN], [EASY]] }],
  ["was ended early", { early: true }],
  ["was guided", { options: { guided: true } }],
  ["a bot finished", { last: [[RANDOM], [EASY], [HARD]] }],
  ["somebody else finished", { last: [[BEN], [EASY], [HARD]] }],
  ["somebody else began", { first: [[BEN], [EASY], [HARD]], last: SOLO }],
])("a game that %s does not count", (_, game) => {
  expect(result(game)).toBeNull();
});
