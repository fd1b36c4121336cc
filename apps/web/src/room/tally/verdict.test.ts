import { tallyOf } from "@going-once/rules";
import { expect, test } from "vitest";
import { verdictOf } from "./verdict.ts";

const players = ["Ann", "Ben", "ليلى", "Dev"].map((name) => ({ name, bot: false, away: false, you: false }));

test.each([
  [[1, 5, 2], false, "Ben wins"],
  [[5, 5, 2], false, "Ann and Ben share the win"],
  [[1, 1, 2], false, "\u2068ليلى\u2069 wins"],
  [[2, 2, 2, 2], false, "4 players share the win"],
  [[1, 5, 2], true, "The game was ended early"],
])("scores of %j, ended early: %s", (scores, early, verdict) => {
  expect(verdictOf(tallyOf(scores, early), players)).toBe(verdict);
});
