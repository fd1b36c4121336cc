import { resolveOptions, sum, times } from "@going-once/rules";
import { letterAuction, lotCount } from "@going-once/rules/letter-auction";
import { dictionaryWith } from "@going-once/words";
import { expect, test } from "vitest";
import { playGame } from "../simulation/play-game.ts";

const WEEK =
  "sun rain wind cloud storm frost breeze thunder drizzle rainbow blizzard forecast zorp cumulus".split(" ");

test("a class of bots ends within its minutes, sells every lot, and mostly makes its lesson words", () => {
  const options = resolveOptions(letterAuction, "class", { minutes: 10 }, 6);
  const bots = times(6, () => "easy");
  const games = times(3, (seed) =>
    playGame({ game: "letter-auction", options, bots, seed: `${seed}` }, dictionaryWith(WEEK, "add")),
  );
  for (const { length, state } of games) {
    expect(length).toBeLessThanOrEqual(8 * 60_000);
    expect(state.table.sales).toHaveLength(lotCount(state.table.options));
  }
  const makers = games.map(
    ({ state }) =>
      state.hands.filter(({ commissions, words }) => commissions.some(({ word }) => words.includes(word)))
        .length,
  );
  expect(sum(makers)).toBeGreaterThan(0.5 * 18);
});
