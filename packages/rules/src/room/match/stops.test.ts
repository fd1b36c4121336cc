import { describe, expect, test } from "vitest";
import { ANN, BEN, clockSale, type TestRoom, testRoom } from "../testing/test-room.ts";
import { gameTimeAt } from "./clock.ts";

const time = ({ view, now }: TestRoom) => gameTimeAt(view.match.clock, now);
const bid = { type: "bid", lot: 1, amount: 1 };

function held(guests = "bot bot") {
  const room = clockSale(guests);
  room.wait(500);
  expect(room.hold(true)).toBe("ok");
  return room;
}

test("a hold stops the clock without covering the table, and the clock runs a second after it", () => {
  const room = held();
  room.wait(600_000);
  expect([time(room), room.view.match.held, room.view.match.paused]).toEqual([500, true, false]);
  room.hold(false);
  room.wait(1200);
  expect(time(room)).toBe(700);
});

test("its holder may move, and a bot may not", () => {
  const room = held();
  expect([room.move(room.idOf("Audio"), bid), room.move(ANN, bid)]).toEqual(["paused", "ok"]);
});

describe("who may hold", () => {
  test("the only player, whoever watches, and no spectator", () => {
    const room = clockSale("(Ben) bot [TV]");
    expect([room.hold(true, BEN), room.hold(true), room.hold(false, BEN)]).toEqual([
      "not-alone",
      "ok",
      "no-change",
    ]);
  });

  test("nobody at a table of two people, even while a bot keeps one's seat", () => {
    const room = clockSale("Ben");
    expect(room.hold(true)).toBe("not-alone");
    room.lose(BEN);
    room.seatBot(1);
    expect(room.hold(true)).toBe("not-alone");
  });

  test.each([
    ["bot bot [TV]", "ok"],
    ["bot bot (Ben)", "not-alone"],
  ])("a host who watches %s: %s", (guests, answer) => {
    const room = testRoom("hourglass", guests);
    room.host({ type: "wish", person: ANN, wish: "watch" });
    expect(room.start().hold(true)).toBe(answer);
  });
});

describe("a hold ends", () => {
  test("when its holder drops, and the game waits for them as any game would", () => {
    const room = held();
    room.drop(ANN);
    room.wait(60_000);
    room.connect(ANN);
    room.wait(5100);
    expect([room.view.match.held, time(room)]).toEqual([false, 600]);
  });

  test("when a second person takes a seat", () => {
    const room = held("(Ben) bot");
    room.seat(1, BEN);
    room.wait(1100);
    expect([room.view.match.held, room.view.match.soloist, time(room)]).toEqual([false, null, 600]);
  });

  test("with the game", () => {
    const room = held();
    room.host({ type: "end", match: 1 });
    expect(room.view.match.held).toBe(false);
  });
});

test.each(["hold", "pause"] as const)("held and paused, the clock stands when only the %s ends", (first) => {
  const room = held();
  room.pause(true);
  room[first](false);
  room.wait(10_000);
  expect(time(room)).toBe(500);
  room[first === "hold" ? "pause" : "hold"](false);
  room.wait(1100);
  expect(time(room)).toBe(600);
});
