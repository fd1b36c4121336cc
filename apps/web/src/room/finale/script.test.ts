import { describe, expect, test, vi } from "vitest";
import { after, dealt } from "../../games/hourglass/testing/games.ts";
import { ended } from "../../games/letter-auction/testing/games.ts";
import { plain } from "../../games/shared/testing/replayed.ts";
import { scriptOf } from "./script.tsx";
import { endingOf } from "./testing/endings.ts";
import { stepAt } from "./timeline.ts";

// These read the page as they load.
vi.mock("../../api/upgrade.ts", () => ({}));
vi.mock("../../api/site.ts", () => ({}));

const letters = (seats, racks?) => endingOf("letter-auction", ended(seats, racks));
const story = (ending) => scriptOf(ending).steps.map(({ spoken }) => plain(spoken));
const MANY_WORDS = ["AT BE DO GO HE IF IN IT ME NO OX UP GAVEL"];

const TABLES = [
  ...[2, 3, 4, 6, 8, 12].map((seats) => ["letter-auction", `${seats} seats`, ended(seats)]),
  ...[2, 12].map((seats) => ["letter-auction", `${seats} seats of 13 words`, ended(seats, MANY_WORDS)]),
  ["letter-auction", "no words", ended(2, ["+QQQ", "+ZZZZZZ"])],
  ...[2, 3, 7].map((seats) => ["hourglass", `${seats} seats`, after(dealt(seats), 999)]),
  ["hourglass", "the tallest deck", after(dealt(8, { peak: 12 }), 999)],
];

describe.each(TABLES)("%s, %s", (game, _, state) => {
  test.each([false, true])(
    "takes 30 to 60 s, gives each step time to be read, and counts to the tally (crowd: %s)",
    (hasCrowd) => {
      const ending = endingOf(game, state, hasCrowd);
      const { steps, ends, crowning } = scriptOf(ending);
      expect(ends.at(-1)).toBeGreaterThanOrEqual(30_000);
      expect(ends.at(-1)).toBeLessThanOrEqual(60_000);
      expect(Math.min(...ends.map((end, at) => end - (ends[at - 1] ?? 0)))).toBeGreaterThanOrEqual(1200);
      expect(steps[crowning - 1].scores).toEqual(ending.tally.scores);
    },
  );
});

test("words come from last place to first, the best two in turn, and the winner's best word last", () => {
  expect(story(letters(3, ["SAILOR TIDE +RADI", "NOTE AX +TRAN", "OX +LIO"]))).toEqual([
    "And now, the result.",
    "First, the purses.",
    "Cleo: missed lion, stone and dinner.",
    "ox, 2.",
    "Ben: missed train and orange.",
    "Ann: missed radio.",
    "Ben: ax, 2.",
    "Ann: tide, a commission, 22.",
    "Ben: note, a commission, 22.",
    "Ann: sailor, a commission, 36.",
    "Ann wins, with 63 points.",
    expect.stringMatching(/^The bargain\. Ann /),
    expect.stringMatching(/^The folly\. /),
    "The one that got away. Ann needed one O for RADIO. Cleo had it, and never used it!",
  ]);
});

test("a six-seat Party game still has a step for every word", () => {
  const ending = letters(6);
  const words = ending.table.phase.words.flat();
  expect(
    story(ending).filter((line) => /^([^:]+: )?[a-z]+, (a commission, )?\d+\.$/.test(line)),
  ).toHaveLength(words.length);
});

test("at the largest table every word is still told", () => {
  const ending = letters(12);
  const told = story(ending).join(" ");
  for (const word of ending.table.phase.words.flat()) expect(told).toContain(`${word.toLowerCase()}, `);
});

test("the crowd's favourite, best find and top three close the finale", () => {
  expect(story(endingOf("letter-auction", ended(3), true)).slice(-3)).toEqual([
    "The crowd’s favourite. Ben, backed by 19 of 27.",
    "The crowd’s best find. JoKitLu found IDEALISTS in Ann’s rack, for 19.",
    "The best of the crowd. Jo made 41 from the rack that gave Ann 30. Then came Kit and Lu.",
  ]);
});

test("Hourglass is counted from its worst number to its best, and has awards", () => {
  const { steps, crowning } = scriptOf(endingOf("hourglass", after(dealt(3), 999)));
  const numbers = steps.slice(1, crowning).map(({ picture }) => picture.props.number);
  expect(numbers).toEqual(
    [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6].filter((number) => numbers.includes(number)),
  );
  expect(numbers.length).toBeGreaterThan(9);
  expect(steps.slice(crowning + 1).map(({ heading }) => heading)).toEqual([
    "The haul",
    "The booby trap",
    "The one that got away",
  ]);
});

test("a screen that opens late finds the step that the others are on", () => {
  expect([-500, 0, 1999, 2000, 5000, 9e9].map((ms) => stepAt([2000, 5000], ms))).toEqual([0, 0, 0, 1, 2, 2]);
});
