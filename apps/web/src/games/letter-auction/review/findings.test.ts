import { isDeepStrictEqual } from "node:util";
import { nth, times } from "@going-once/rules";
import { letterAuction } from "@going-once/rules/letter-auction";
import { expect, test } from "vitest";
import { plain, replayed } from "../../shared/testing/replayed.ts";
import { extremes, profitOf } from "../purchases.ts";
import { caption } from "./caption.ts";
import { purchasesOf } from "./findings.ts";
import { houseRules } from "./house-rules.ts";

const NAMES = ["Ann", "Ben", "Cleo"];
const move = (by, move) => ({ kind: "move", at: 0, by, move, listed: true });

/** A game's states, cut down to what the findings read: all sales to one seat, one after another. */
function sold(lots: [string, number][], words: string[], { trades = [], tokensPerPoint = 1 } = {}) {
  const sales = lots.map(([tiles, price]) => ({ tiles, price, seat: 0 }));
  const bidders = [{ tiles: lots.map(([tiles]) => tiles).join("") }];
  return times(lots.length + 1, (count) => ({
    table: { sales: sales.slice(0, count), trades, bidders, options: { tokensPerPoint } },
    hands: [{ words }],
  }));
}

test("a tile earns its word's points per letter, and an unused one nothing", () => {
  const purchases = purchasesOf(
    sold(
      [
        ["GA", 1],
        ["VEL", 5],
        ["OX", 2],
        ["Q", 3],
      ],
      ["GAVEL", "OX"],
    ),
  );
  expect(purchases.map(({ earned }) => earned)).toEqual(
    [3.6, 5.4, 2, 0].map((points) => expect.closeTo(points)),
  );
  expect(purchases.map(({ step }) => step)).toEqual([0, 1, 2, 3]);
  expect(extremes(purchases)).toMatchObject({ best: { lot: 1 }, worst: { lot: 4 } });
});

test("copies of a letter share what they earned", () => {
  expect(
    purchasesOf(
      sold(
        [
          ["O", 1],
          ["O", 1],
          ["X", 1],
        ],
        ["OX"],
      ),
    ).map(({ earned }) => earned),
  ).toEqual([0.5, 0.5, 1]);
});

test("a price counts as the points that its tokens would have scored", () => {
  expect(purchasesOf(sold([["OX", 5]], ["OX"], { tokensPerPoint: 5 })).map(profitOf)).toEqual([1]);
});

test("a lot whose letter was traded away is neither a bargain nor a blunder", () => {
  const trades = [{ from: 1, to: 0, give: { tiles: "", tokens: 9 }, get: { tiles: "Q", tokens: 0 } }];
  const purchases = purchasesOf(
    sold(
      [
        ["O", 0],
        ["X", 2],
        ["Q", 8],
      ],
      ["OX"],
      { trades },
    ),
  );
  expect(extremes(purchases)).toMatchObject({ best: { tiles: "O" }, worst: { tiles: "X" } });
});

test("equal lots have no best and no worst", () => {
  expect(
    extremes(
      purchasesOf(
        sold(
          [
            ["O", 1],
            ["X", 1],
          ],
          ["OX"],
        ),
      ),
    ),
  ).toBeNull();
  expect(extremes([])).toBeNull();
});

function auction(options, play) {
  return replayed({
    id: "letter-auction",
    game: letterAuction,
    options: { clock: "none", tiles: 10, lotSize: 5, ...options },
    names: NAMES,
    play,
  });
}

const withSecrets = auction({ tokens: 20 }, function* (state) {
  yield move(0, { type: "bid", lot: 1, amount: 2 });
  yield move(0, { type: "maximum", lot: 1, amount: 17 });
  yield move(1, { type: "draft", word: "GAVEL" });
  yield move(1, { type: "bid", lot: 1, amount: 3 });
  for (const seat of [1, 2]) yield move(seat, { type: "pass", lot: 1 });
  for (const seat of [0, 1, 2]) yield move(seat, { type: "pass", lot: 2 });
  const { tiles } = state().table.bidders[0];
  yield move(0, { type: "word", word: tiles.slice(0, 2) });
  yield move(0, { type: "break", word: tiles.slice(0, 2) });
  const offer = { type: "offer", to: 0, give: { tiles: "", tokens: 4 }, get: { tiles: tiles[0], tokens: 0 } };
  yield move(1, offer);
  yield move(0, { type: "decline", from: 1, offer: 1 });
  yield move(2, offer);
  yield move(0, { type: "accept", from: 2, offer: 1 });
  yield { kind: "participants", at: 0, participants: { seats: ["here", "away", "here"], roles: {} } };
});

test("a seat is shown exactly the steps that changed what it could see", () => {
  const { states } = withSecrets.replay;
  for (const seat of [0, 1, 2]) {
    const sight = (step) => [letterAuction.table(states[step]), letterAuction.hand(states[step], seat)];
    const steps = times(states.length - 1, (index) => index + 1);
    const changed = steps.filter((step) => !isDeepStrictEqual(sight(step), sight(step - 1)));
    expect(steps.filter((step) => caption({ ...withSecrets, seat }, step) !== null)).toEqual(changed);
    expect(changed.length).toBeLessThan(steps.length);
  }
});

test("a maximum is told only with every secret shown, or to its owner", () => {
  const told = (seat) =>
    times(withSecrets.replay.events.length, (index) =>
      plain(caption({ ...withSecrets, seat }, index + 1)),
    ).join(" ");
  for (const seat of [null, 0]) expect(told(seat)).toContain("Ann leaves a maximum of 17.");
  expect(told(1)).not.toContain("17");
  expect(told(1)).toContain("Ben is away.");
});

test("a maximum's answer to a bid is told to everyone, and so are the house rules", () => {
  expect(plain(caption({ ...withSecrets, seat: 2 }, 4))).toBe("Ben bids 3. Ann’s maximum answers with 4.");
  expect(plain(caption(withSecrets, 1))).toBe("Ann bids 2.");
  expect(houseRules(withSecrets.replay.record.options)).toEqual([
    "10 tiles",
    "lots of 5",
    "20 tokens each",
    "no clocks",
  ]);
});

test("a sealed pass looks like a sealed bid to everyone else", () => {
  const [bid, pass] = [
    { type: "bid", lot: 1, amount: 4 },
    { type: "pass", lot: 1 },
  ].map((sealed) => auction({ bidding: "sealed" }, () => [move(0, sealed)]));
  expect(plain(caption(bid, 1))).toBe("Ann writes down 4. Ann seals an envelope.");
  expect(caption({ ...bid, seat: 1 }, 1)).toBe(caption({ ...pass, seat: 1 }, 1));
});

test("a slur that a player typed is masked", () => {
  const view = auction({}, () => [move(0, { type: "draft", word: [..."TOGGAF"].reverse().join("") })]);
  expect(nth(view.replay.states, 1).hands[0].drafts).toHaveLength(1);
  expect(plain(caption(view, 1))).toBe("Ann drafts ••••••.");
});
