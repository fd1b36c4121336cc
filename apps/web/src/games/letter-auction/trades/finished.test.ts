import { expect, test } from "vitest";
import { finishedBy } from "./finished.ts";

test("a trade finishes no commission with a tile that it gives away, or that a made one has", () => {
  const commissions = ["TIDE", "THORN"].map((word) => ({ word, bonus: word.length }));
  const finished = (before, after, words) => finishedBy(before, after, { commissions, words }, words);
  expect(finished("HORT", "HNORT", ["ROT"])).toEqual(["THORN"]);
  expect(finished("HORT", "HNOR", [])).toEqual([]);
  expect(finished("DEHIORT", "DEHINORT", ["TIDE"])).toEqual([]);
  expect(finished("DEIT", "DEITZ", [])).toEqual([]);
});
