import { expect, test } from "vitest";
import { after, guided, opened } from "../testing/games.ts";
import { lessonOf } from "./lessons.ts";

const players = [{ name: "Ann" }, { name: "Audio" }];
const lesson = ({ table, hands }) => lessonOf(table, hands[0], players);
const gist = (state) => {
  const { step, title, target } = lesson(state);
  return [step, title, target];
};
const bid = (seat, lot, amount) => [seat, { type: "bid", lot, amount }];
const word = (text) => [0, { type: "word", word: text }];

test("a learner who follows it meets one idea at a time, in order", () => {
  const spelled = after(guided(4), word("CATS"));
  const give = { tiles: "", tokens: 9 };
  const offered = after(spelled, [0, { type: "offer", to: 1, give, get: { tiles: "Z", tokens: 0 } }]);
  const states = [
    guided(0),
    after(guided(0), bid(0, 1, 5)),
    guided(1),
    after(guided(1), bid(0, 2, 5), bid(1, 2, 8)),
    guided(2),
    guided(3),
    guided(4),
    spelled,
    offered,
    after(offered, [1, { type: "accept", from: 0, offer: 1 }]),
  ];
  expect(states.map(gist)).toEqual([
    [1, "Letters for sale", "bid"],
    [1, "You lead", null],
    [2, "Sold, to you!", "bid"],
    [2, "Outbid!", "bid"],
    [3, "Your secret word", "bid"],
    [3, "Nothing that you need", "pass"],
    [4, "Make a word", "rack"],
    [5, "Trade for it", "commission"],
    [5, "Your offer is in", null],
    [5, "PRIZE is made!", "done"],
  ]);
});

test("a learner who bought other lots is asked only for what their tiles allow", () => {
  expect(lesson(guided(1, [])).title).toBe("The next lot");
  expect(lesson(guided(4, [1])).text).toContain("Tap C, A, T, and");
  expect(lesson(guided(4, [])).text).toContain("PRIZE still needs E, I, P, R, Z, which Audio has.");
});

test("an ordinary game has no lesson", () => {
  expect(lesson(opened(2, "clock"))).toBeNull();
});
