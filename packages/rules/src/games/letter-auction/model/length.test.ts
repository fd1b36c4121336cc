import { expect, test } from "vitest";
import { resolveOptions } from "../../../core/game.ts";
import { ROOM_DEFAULTS } from "../../../room/model/defaults.ts";
import { dealt, participantsOf } from "../../../testing/test-game.ts";
import { letterAuction } from "../game.ts";
import { Saleroom } from "../testing/saleroom.ts";
import { lotCount } from "./options.ts";

const FINALE = 60_000;
const BRIEFING = ROOM_DEFAULTS.briefing.limit + ROOM_DEFAULTS.unpauseGrace;

function start(minutes, bidders, changes = {}, preset = "class") {
  const options = resolveOptions(letterAuction, preset, { minutes, ...changes }, bidders);
  const participants = participantsOf(bidders, "neutral");
  return new Saleroom(letterAuction, dealt(letterAuction, options, participants, "seed"), participants);
}

/** Somebody raises by one in the last instant of every lot, for as long as anybody can pay. Nobody is ever done. */
function playStubbornly(room) {
  while (!room.tally) {
    if (room.phase === "lot" && room.lot.call === "twice") {
      room.now = Math.max(room.now, room.deadline - 1);
      const amount = (room.lot.price ?? 0) + 1;
      const rival = room.table.bidders.findIndex(
        ({ tokens }, seat) => seat !== room.lot.leader && tokens >= amount,
      );
      if (rival >= 0) expect(room.bid(rival, amount)).toBe("ok");
    }
    room.timeOut();
  }
  return BRIEFING + room.now + FINALE;
}

test.each([
  [5, 2],
  [5, 7],
  ...[8, 15, 45].flatMap((minutes) => [2, 7, 12].map((bidders) => [minutes, bidders])),
])(
  "%i minutes hold a game of %i stubborn bidders, its briefing and its finale, and every lot is sold",
  (minutes, bidders) => {
    const room = start(minutes, bidders);
    expect(playStubbornly(room)).toBeLessThanOrEqual(minutes * 60_000);
    expect(room.table.sales.length).toBe(lotCount(room.table.options));
  },
);

test.each([
  ["no clocks", { clock: "none" }],
  ["spoken bids that are never called", { bidding: "spoken" }],
  ["sealed bids", { bidding: "sealed" }],
  ["far too many tiles", { tiles: 200, lotSize: 1 }],
])("a game with %s ends on time too, with every tile on a rack and time for words", (_, changes) => {
  const room = start(10, 4, changes);
  while (room.phase !== "words") room.timeOut();
  expect(room.table.bidders.map(({ tiles }) => tiles).join("")).toHaveLength(room.table.options.tiles);
  expect(room.deadline - room.now).toBeGreaterThan(90_000);
  expect(playStubbornly(room)).toBeLessThanOrEqual(10 * 60_000);
});

test("five minutes are too few to sell twelve bidders' tiles, so the last are dealt out", () => {
  const room = start(5, 12);
  expect(playStubbornly(room)).toBeLessThanOrEqual(5 * 60_000);
  expect(room.events.filter(({ type }) => type === "dealt")).toHaveLength(1);
});

test("an auctioneer who holds the clock does not hold the game past its minutes", () => {
  const room = start(10, 4);
  room.timeOut();
  expect(room.desk({ type: "hold", lot: 1, held: true })).toBe("ok");
  expect(playStubbornly(room)).toBeLessThanOrEqual(10 * 60_000);
});

test("a bid restarts the call until the lot has run long, and after that still takes the lead", () => {
  const room = start(15, 4);
  while (room.phase !== "lot" || room.lot.call === "open") room.timeOut();
  room.bid(0, 1);
  expect(room.lot.call).toBe("open");
  for (let amount = 2; room.now <= room.lot.lastRestart; amount++) {
    room.bid(amount % 2 ? 0 : 1, amount);
    room.timeOut();
  }
  expect(room.bid(2, 50)).toBe("ok");
  expect([room.lot.call, room.lead]).toEqual(["once", "Cat at 50"]);
});

test("fewer minutes make a smaller game, more never a bigger one than the preset, and the host's own choices stay", () => {
  const sized = (changes) => resolveOptions(letterAuction, "class", changes, 8);
  expect(sized({ minutes: 90 })).toMatchObject({ tiles: 96, lotSize: 4, clock: "relaxed" });
  expect(sized({ minutes: 8 }).tiles).toBeLessThan(sized({ minutes: 12 }).tiles);
  expect(sized({ minutes: 8, clock: "relaxed", lotSize: 2 })).toMatchObject({ clock: "relaxed", lotSize: 2 });
  expect(letterAuction.resolve(sized({ minutes: 8 }), 8)).toEqual(sized({ minutes: 8 }));
});
