import { letterAuction, sorted } from "@going-once/rules/letter-auction";
import { expect, test } from "vitest";
import { plain } from "../../shared/testing/replayed.ts";
import { scenePlayers } from "../../shared/testing/scene.tsx";
import { opened } from "../testing/games.ts";
import { LINES } from "./lines.ts";
import { occasionsOf } from "./occasions.ts";

const [ANN, BEN] = [0, 1];

/** Ann and Ben, with 100 tokens each, at a sale of these tiles. Each step gives what was remarkable about it. */
function saleOf(deck: string) {
  const start = opened(2, "clock", { tiles: 30, tokens: 100, tokensPerPoint: 10 });
  const table = {
    ...start.table,
    unsold: sorted(deck.slice(1)),
    phase: { ...start.table.phase, tiles: deck[0] },
  };
  let state = { ...start, deck: deck.slice(1), table };
  let bidders = [];
  function move(by, type, amount?) {
    const move = { type, lot: state.table.phase.id, amount };
    const { value } = letterAuction.apply(state, { kind: "move", at: 0, by, move });
    const before = state.table;
    state = value.state;
    bidders = type === "bid" ? [...bidders, by] : [];
    const found = occasionsOf(value.events, {
      before,
      table: state.table,
      bidders,
      players: scenePlayers(2),
    });
    return found.map((occasion) => plain(Object.values(occasion).join(" ")));
  }
  const sell = (seat, price) => [...move(seat, "bid", price), ...move(1 - seat, "pass")];
  return { move, sell };
}

const COMMON = "NRTLSDNRTLSD";

test("a third bid by one side is a war", () => {
  const { move } = saleOf(COMMON);
  expect([1, 2, 3, 4, 5].map((amount) => move(amount % 2, "bid", amount))).toEqual([
    [],
    [],
    [],
    [],
    ["war Ben Ann"],
  ]);
});

test("a record and a steal need some prices to go by", () => {
  const { sell } = saleOf(COMMON);
  const said = [9, 12, 1, 13, 13, 2].map((price, lot) => sell(lot % 2, price));
  expect(said).toEqual([["firstSale Ann"], [], [], ["record Ben 13"], [], ["steal Ben 2"]]);
});

test("a fourth E is noticed, and a fifth is not", () => {
  const { sell } = saleOf("EEEEEEEN");
  expect([1, 2, 3, 4, 5].map(() => sell(ANN, 1))).toEqual([
    ["firstSale Ann"],
    [],
    ["streak Ann"],
    ["hoard Ann E"],
    [],
  ]);
});

test("an emptied purse comes before all else", () => {
  // Nobody can top it, so the lot is sold at once.
  expect(saleOf(COMMON).move(BEN, "bid", 100)).toEqual(["broke Ben", "firstSale Ben"]);
});

test("a first lot after a long wait is a comeback", () => {
  const { sell } = saleOf(COMMON);
  for (let lot = 0; lot < 4; lot++) sell(ANN, 1);
  expect(sell(BEN, 1)).toEqual(["comeback Ben 4"]);
});

test("a rare letter, and the last of a vowel, are announced", () => {
  const { sell } = saleOf("NQENN");
  expect([sell(ANN, 1), sell(BEN, 1)]).toEqual([["firstSale Ann", "rare Q"], ["lastCopy E"]]);
});

test("no two lines are the same", () => {
  const facts = { name: "Ann", rival: "Ben", amount: 7, letter: "E" };
  const texts = Object.values(LINES).flatMap((lines) => lines.map((line) => line(facts)));
  expect(texts.filter((text, at) => texts.indexOf(text) !== at)).toEqual([]);
});
