import { expect, test } from "vitest";
import { burstsBetween, pooled } from "./pool.ts";

const view = (reactions, emoji = "🔥") => ({ reactions, reaction: { id: 1, by: 7, emoji } });

test("one reaction has its sender's name, and a thousand are a count for each emoji", () => {
  const one = burstsBetween(view({ "👏": 5 }), view({ "👏": 5, "🔥": 1 }));
  const many = burstsBetween(view({ "👏": 5, "🔥": 1 }), view({ "👏": 305, "🔥": 700 }));
  expect(pooled(one)).toEqual([{ emoji: "🔥", count: 1, by: 7, rank: 0 }]);
  expect(pooled([...one, ...many])).toEqual([
    { emoji: "👏", count: 300, by: null, rank: 1 },
    { emoji: "🔥", count: 700, by: null, rank: 0 },
  ]);
});
