import { expect, test } from "vitest";
import { ended } from "../testing/games.ts";
import { dailyLines } from "./daily-lines.ts";

test("the lines to share count lots, commissions and points, and hold no letter of the deal", () => {
  const { table } = ended(2, ["RADIO GAVEL +SAR", "+TOMAT"]);
  expect(dailyLines(table, 0, 50)).toMatchInlineSnapshot(`
    [
      "🟨🟨🟨🟨🟨⬛⬛",
      "★☆☆ · 76% of my best words",
    ]
  `);
  expect(dailyLines(table, 1, null)).toMatchInlineSnapshot(`
    [
      "⬛⬛⬛⬛⬛🟨🟨",
      "☆☆☆",
    ]
  `);
});
