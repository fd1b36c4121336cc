import { expect, test } from "vitest";
import { describeSpread, describeWins, Standings } from "./standings.ts";

test.each([
  [500, 1000, "50.0% (46.9 to 53.1)"],
  [0, 10, "0.0% (0.0 to 27.8)"],
  [1000, 1000, "100.0% (99.6 to 100.0)"],
])("%i wins in %i are %s", (wins, games, text) => {
  expect(describeWins(wins, games)).toBe(text);
});

test("a spread leaves out the lowest and the highest tenth", () => {
  expect(describeSpread([100, 2, 3, 4, 5, 6, 7, 8, 9, 0])).toBe("14.4 (2 to 9)");
});

test("a shared win is split, and a win follows its player to another seat", () => {
  const standings = new Standings("hourglass", 2);
  const game = (scores, winners) => ({ state: { round: 3 }, length: 0, tally: { scores, winners } });
  standings.add(game([4, 4], [0, 1]));
  standings.add(game([1, 9], [1]), 1);
  expect(standings).toMatchObject({ games: 2, wins: [1.5, 0.5], points: [13, 5] });
});
