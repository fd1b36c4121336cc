import { hourglass } from "@going-once/rules/hourglass";
import { expect, test } from "vitest";
import { plain } from "../../shared/testing/replayed.ts";
import { scenePlayers } from "../../shared/testing/scene.tsx";
import { dealt } from "../testing/games.ts";
import { occasionsOf } from "./occasions.ts";

const start = hourglass.table(dealt(2));

function noticed(event, picks = []) {
  const found = occasionsOf({ event, table: { ...start, picks } }, scenePlayers(2));
  return found.map((occasion) => plain(Object.values(occasion).join(" ")));
}

/** What is noticed of the last of these picks. Each is its seat, and its cards with the bid first. */
function afterPicks(...taken: [number, string][]) {
  const picks = taken.map(([seat, text], at) => {
    const [bid, ...cards] = text.split(" ");
    return { round: 1 + Math.floor(at / 2), seat, stack: at % 2, bid, cards };
  });
  return noticed({ type: "picked", ...picks.at(-1) }, picks);
}

test("bids that only their letters part, and the lowest card, are noticed", () => {
  expect(noticed({ type: "bids", bids: ["-6B", "-6A"] })).toEqual(["byLetter Ben Ann", "lowest Ben"]);
  expect(noticed({ type: "bids", bids: ["2A", "-5A"] })).toEqual([]);
});

test("a pick is judged by what it does to the scores", () => {
  expect(afterPicks([0, "6A 5A"])).toEqual(["haul Ann 11"]);
  expect(afterPicks([0, "-6A -1A"])).toEqual(["poison Ann"]);
  expect(afterPicks([0, "2A 1A"], [1, "-2A -1A"], [1, "5A 4A"])).toEqual([
    "comeback Ben",
    "haul Ben 9",
    "lead Ben Ann",
  ]);
});

test("a card that is laid is never remarked on, since that would help to remember it", () => {
  expect(noticed({ type: "played", seat: 0, stack: 0, card: "-6A" })).toEqual([]);
});
