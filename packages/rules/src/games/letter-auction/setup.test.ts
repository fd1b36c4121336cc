import { describe, expect, test } from "vitest";
import { english } from "../../core/english.ts";
import { resolveOptions } from "../../core/game.ts";
import { times } from "../../core/lists.ts";
import { participantsOf } from "../../testing/test-game.ts";
import { letterAuction } from "./game.ts";
import type { Options } from "./model/options.ts";

const dealt = (chosen: Partial<Options>, seed = "any") =>
  letterAuction.setup(
    letterAuction.resolve(chosen, 4),
    participantsOf(4, "neutral"),
    seed,
    letterAuction.rules,
  );
const copies = (tiles: string, letters: string) => [...tiles].filter((tile) => letters.includes(tile)).length;

describe("the tiles", () => {
  test.each([
    [12, "E"],
    [10, "AI"],
    [8, "O"],
    [6, "NRT"],
    [4, "LSUD"],
    [3, "G"],
    [2, "BCMPFHVWY"],
    [1, "KJXQZ"],
  ])("include %i of each of %s", (count, letters) => {
    const { deck } = dealt({});
    expect(deck).toHaveLength(100);
    for (const letter of letters) expect(copies(deck, letter)).toBe(count);
  });

  test("are public as a count of each letter, and not as an order", () => {
    const [one, other] = [dealt({}, "one"), dealt({}, "other")];
    expect(one.deck).not.toBe(other.deck);
    expect([one.table.unsold, other.table.unsold]).toEqual(Array(2).fill([...one.deck].sort().join("")));
  });

  test.each([
    [25, 11],
    [60, 26],
    [150, 66],
    [200, 88],
  ])("keep the deck's share of vowels when %i are in play", (tiles, vowels) => {
    for (const seed of ["a", "b", "c"]) {
      const { deck, table } = dealt({ tiles }, seed);
      expect([deck.length, copies(deck, "AEIOU"), table.unsold]).toEqual([
        tiles,
        vowels,
        [...deck].sort().join(""),
      ]);
      expect(copies(deck, "Z")).toBeLessThanOrEqual(tiles > 100 ? 2 : 1);
    }
  });

  test("are first offered to a bidder drawn at random", () => {
    expect(new Set(times(40, (seed) => dealt({ tiles: 10 }, `${seed}`).table.marker)).size).toBe(4);
  });
});

describe("the purse", () => {
  test.each([
    [4, {}, 50],
    [2, {}, 100],
    [3, {}, 65],
    [7, {}, 30],
    [12, {}, 15],
    [4, { tokensPerPoint: 10 }, 500],
    [4, { tiles: 60, tokensPerPoint: 5 }, 150],
    [12, { tiles: 10 }, 5],
  ] as const)("for %i bidders with %j is %i", (bidders, chosen, tokens) => {
    expect(letterAuction.resolve(chosen, bidders).tokens).toBe(tokens);
  });

  test("is the same for all, and can be set", () => {
    expect(dealt({ tokens: 7 }).table.bidders.map(({ tokens }) => tokens)).toEqual([7, 7, 7, 7]);
  });
});

describe("presets", () => {
  test("Classic is the default, and has no house rules", () => {
    expect(letterAuction.presets[0]?.id).toBe("classic");
    expect(resolveOptions(letterAuction, "classic", {}, 4)).toEqual({
      language: "en",
      lessonWords: false,
      clock: "normal",
      tiles: 100,
      lotSize: 1,
      tokens: 50,
      tokensPerPoint: 1,
      bidding: "open",
      commissions: false,
      guided: false,
    });
  });

  test.each([
    [2, 30, 1],
    [3, 45, 2],
    [6, 90, 3],
    [7, 84, 4],
    [12, 144, 4],
  ])(
    "Quick for %i bidders has %i tiles in lots of %i, and five tokens a point",
    (bidders, tiles, lotSize) => {
      expect(resolveOptions(letterAuction, "quick", {}, bidders)).toMatchObject({
        tiles,
        lotSize,
        tokensPerPoint: 5,
      });
    },
  );

  test("Quick is recommended, and is the shorter game", () => {
    const minutes = (preset: string) =>
      letterAuction.minutes(resolveOptions(letterAuction, preset, {}, 4), 4);
    expect(minutes("quick")).toBeLessThan(minutes("classic") * 0.6);
    expect(letterAuction.presets.map(({ recommended }) => recommended(4))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

test("a game needs 2 to 12 bidders, and spoken bids need a neutral auctioneer", () => {
  const why = (bidders: number, chosen = {}, desk: 0 | "clock" | "neutral" = "clock") =>
    letterAuction.whyNotStart(letterAuction.resolve(chosen, bidders), participantsOf(bidders, desk));
  expect([why(2), why(12), why(2, { bidding: "spoken" }, "neutral")]).toEqual([null, null, null]);
  expect(english(why(1))).toMatch(/two people or more/);
  expect(english(why(13))).toMatch(/seats 12/);
  for (const desk of [0, "clock"] as const)
    expect(english(why(2, { bidding: "spoken" }, desk))).toMatch(/Spoken bids need/);
});

test.each([
  { lotSize: 0 },
  { lotSize: 6 },
  { tokensPerPoint: 2 },
  { tiles: 201 },
  { tokens: -1 },
  { peak: 7 },
])("%j is not an option", (chosen) => expect(letterAuction.options.safeParse(chosen).success).toBe(false));
