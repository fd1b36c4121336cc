import { letterAuction } from "@going-once/rules/letter-auction";
import { expect, test } from "vitest";
import { opened } from "../testing/games.ts";
import { patter } from "./patter.ts";

const players = [{ name: "Ann" }, { name: "Ben" }];

function heard(options, ...moves) {
  let state = opened(2, "neutral", { clock: "none", ...options });
  return [["auctioneer", { type: "turn-up" }], ...moves].flatMap(([by, move], second) => {
    const step = letterAuction.apply(state, {
      kind: "move",
      at: second * 1000,
      by,
      move: { lot: 1, ...move },
    }).value;
    state = step.state;
    return step.events.flatMap((event) => patter(event, state.table, players)?.text ?? []);
  });
}

test("a lot is called as an auctioneer would call it, without giving a maximum away", () => {
  const calls = ["once", "twice", "sold"].map((call) => ["auctioneer", { type: "call", call, price: 3 }]);
  expect(heard({}, [0, { type: "maximum", amount: 9 }], [1, { type: "bid", amount: 2 }], ...calls)).toEqual([
    expect.stringMatching(/^Lot 1 of 100: [A-Z]\. What am I bid\?$/),
    "0 from Ann.",
    "2 from Ben, and 3 from Ann.",
    "At 3, going once.",
    "Going twice.",
    "Sold to Ann for 3.",
  ]);
});

test("of sealed bids, only the one that wins is spoken", () => {
  const lines = heard(
    { bidding: "sealed" },
    [0, { type: "bid", amount: 4 }],
    [1, { type: "bid", amount: 7 }],
  );
  expect(lines.slice(1)).toEqual(["Sold to Ben for 7."]);
});
