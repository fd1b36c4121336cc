import { GAME_IDS, LADDERS } from "@going-once/rules";
import { beforeEach, expect, test } from "vitest";
import { myRecord } from "../../device/record/record.ts";
import { played, recordOf } from "../../device/record/testing/records.ts";
import { forgetStored, writeStored } from "../../device/storage.ts";
import { chooseRival, levelAbove, rivalAt } from "./levels.ts";

const GAME = "letter-auction";
const beat = (level) => myRecord.set(recordOf([played(0, { beat: level })]));

beforeEach(() => {
  forgetStored("level");
  myRecord.set({});
});

test.each(GAME_IDS)("each step of %s's ladder leads to the next, and the top to none", (game) => {
  const ladder = LADDERS[game];
  expect([[], ...ladder.map((level) => [level])].map((beaten) => levelAbove(game, beaten))).toEqual([
    ...ladder,
    null,
  ]);
});

test("the rival is the one chosen, until a win moves the person up", () => {
  const rivals = [rivalAt(GAME)];
  for (const act of [
    () => chooseRival(GAME, "medium"),
    () => beat("medium"),
    () => chooseRival(GAME, "easy"),
    () => beat("hard"),
  ]) {
    act();
    rivals.push(rivalAt(GAME));
  }
  expect(rivals).toEqual(["beginner", "medium", "strong", "easy", "hard"]);
});

test("a level that was stored before there was a ladder still holds, and a damaged one does not", () => {
  writeStored("level", "hard");
  expect(GAME_IDS.map(rivalAt)).toEqual(["hard", "hard"]);
  writeStored("level", "grandmaster");
  expect(rivalAt(GAME)).toBe("beginner");
});
