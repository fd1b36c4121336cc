import { LADDERS } from "@going-once/rules";
import { describe, expect, inject, test } from "vitest";
import { duel } from "./simulation/duel.ts";
import { matchOf } from "./testing/ask.ts";

describe.each([
  ["letter-auction", "party"],
  ["hourglass", "three-rounds"],
])("in %s, %s", (game, preset) => {
  const pairs = (gap) => LADDERS[game].slice(gap).map((level, below) => [level, LADDERS[game][below]]);
  const shareOfWins = (bots, games) => duel(matchOf(game, bots, {}, "order", preset), games).wins[0] / games;

  // A few games cannot tell neighbours apart.
  test.each(pairs(2))(
    "%s beats %s, two steps below",
    (...bots) => {
      expect(shareOfWins(bots, 16)).toBeGreaterThan(0.5);
    },
    60_000,
  );

  test.runIf(inject("full")).each(pairs(1))(
    "%s beats %s, but not always",
    (...bots) => {
      // The weakest play quickly, and with the most luck.
      const share = shareOfWins(bots, bots.includes("beginner") ? 400 : 120);
      expect(share).toBeGreaterThan(0.53);
      expect(share).toBeLessThan(0.85);
    },
    300_000,
  );
});
