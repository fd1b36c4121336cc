import { expect, test } from "vitest";
import { revealsOf } from "./reveals.ts";

const words = ["OX", "AXE", "GAVEL"].map((word) => ({ word }));
const FOUR = [0, 1, 2, 3].map((seat) => ({ seat, words, missed: [] }));

/** How many steps each seat gets, from first place to last. The one in third place is a bot. */
function stepsWithin(most: number) {
  const reveals = revealsOf(FOUR, most, (seat) => seat === 2);
  return FOUR.map(({ seat }) => reveals.filter((reveal) => reveal.seat === seat).length).join(" ");
}

test("when time is short, a bot gives up its steps first, and the best two last", () => {
  expect([12, 11, 10, 9, 8, 7, 6].map(stepsWithin)).toEqual([
    "3 3 3 3",
    "3 3 2 3",
    "3 3 1 3",
    "3 3 1 2",
    "3 3 1 1",
    "3 2 1 1",
    "2 2 1 1",
  ]);
});
