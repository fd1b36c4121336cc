import { expect, test } from "vitest";
import { ladder } from "./ladder.ts";

test("a Classic tile is offered a token at a time", () => {
  expect(ladder(0, 2, 50)).toEqual([0, 1, 2]);
  expect(ladder(4, 2, 50)).toEqual([4, 5, 6]);
});

test("a dear lot is offered in strides towards its worth", () => {
  expect(ladder(0, 30, 150)).toEqual([0, 12, 21]);
  expect(ladder(25, 30, 150)).toEqual([25, 28, 31]);
});

test("the whole purse is offered once, and no two buttons bid the same", () => {
  expect(ladder(0, 30, 8)).toEqual([0, 8, 21]);
  expect(ladder(0, 2, 0)).toEqual([0, 1, 2]);
});
