import { describe, expect, test } from "vitest";
import { roomDeadline } from "../apply.ts";
import { gameTimeAt } from "../match/clock.ts";
import { ANN, BEN, CAT, clockSale, DEV, type TestRoom, testRoom } from "../testing/test-room.ts";

const HOUR = 3_600_000;
const gameTime = ({ view, now }: TestRoom) => view.match && gameTimeAt(view.match.clock, now);

describe("away", () => {
  test("a player is away after 20 seconds offline, until they come back", () => {
    const room = clockSale("Ben Cat");
    room.drop(BEN);
    room.wait(19_999);
    expect([room.person(BEN)?.away, room.sale.bidders[1]?.presence]).toEqual([false, "here"]);
    room.wait(1);
    expect([room.person(BEN)?.away, room.sale.bidders[1]?.presence]).toEqual([true, "away"]);
    room.connect(BEN);
    expect([room.person(BEN)?.away, room.sale.bidders[1]?.presence]).toEqual([false, "here"]);
  });

  test("a short drop costs nothing: same seat, same hand", () => {
    const room = testRoom("hourglass", "Ben").start({ clock: "none" });
    const { play } = room.room;
    room.drop(BEN);
    room.wait(15_000);
    room.connect(BEN);
    room.wait(HOUR);
    expect([room.seats, room.room.play]).toEqual(["Ann Ben", play]);
  });
});

describe("a host who has gone", () => {
  test("loses the gavel to the clock, and has it back on returning", () => {
    const room = testRoom("letter-auction", "Ben Cat").start();
    room.lose(ANN);
    expect([room.sale.desk, room.sale.phase.name]).toEqual(["clock", "lot"]);
    room.connect(ANN);
    expect(room.sale.desk).toBe("neutral");
  });

  test("is replaced after 45 seconds, by somebody with all the host's controls", () => {
    const room = testRoom("hourglass", "Ben Cat").start();
    room.drop(ANN);
    room.wait(44_999);
    expect(room.room.host).toBe(ANN);
    room.wait(1);
    expect(room.chat).toEqual(["Ben is now the host."]);
    expect(room.pause(true, BEN)).toBe("ok");
  });

  test("has the room back on returning, however many have held it since", () => {
    const room = testRoom("hourglass", "Ben Cat Dev");
    room.drop(ANN);
    room.wait(45_000);
    room.drop(BEN);
    room.wait(45_000);
    room.send(CAT, { type: "host", person: DEV });
    room.connect(BEN);
    expect(room.room.host).toBe(DEV);
    room.connect(ANN);
    expect([room.room.host, room.chat.at(-1)]).toEqual([ANN, "Ann is back, and is the host again."]);
  });

  test("does not have back a room that they gave away", () => {
    const room = testRoom("hourglass", "Ben Cat");
    room.drop(ANN);
    room.wait(45_000);
    room.connect(ANN);
    room.send(ANN, { type: "host", person: CAT });
    room.drop(ANN);
    room.wait(HOUR);
    room.connect(ANN);
    expect(room.room.host).toBe(CAT);
  });

  test.each([
    ["a player before a spectator", "(Ben) Cat", [ANN], CAT],
    ["somebody connected before a player who is not", "Ben (Cat)", [ANN, BEN], CAT],
    ["never a bot or a big screen", "bot [TV] (Dev)", [ANN], DEV],
  ])("is followed by %s", (_, guests, gone, heir) => {
    const room = testRoom("hourglass", guests);
    room.drop(...gone);
    room.wait(45_000);
    expect(room.room.host).toBe(heir);
  });

  test("by leaving hands over at once, unless nobody is left", () => {
    const room = testRoom("hourglass", "Ben bot");
    expect(room.send(ANN, { type: "remove", person: ANN })).toBe("ok");
    expect(room.chat).toEqual(["Ben is now the host.", "Ann left."]);
    expect(room.send(BEN, { type: "remove", person: BEN })).toBe("last-person");
  });

  test("on purpose must name a connected human", () => {
    const room = testRoom("hourglass", "Ben bot Dev");
    room.drop(BEN);
    const answers = [BEN, 3, 99, DEV].map((person) => room.send(ANN, { type: "host", person }));
    expect(answers).toEqual(["person-offline", "not-a-human", "no-such-person", "ok"]);
    expect(room.room.host).toBe(DEV);
  });
});

describe("somebody who has been offline for two minutes", () => {
  test("is left out of the next game, with any role, until they are back", () => {
    const room = testRoom("letter-auction", "Ben Cat Dev");
    room.host({ type: "gavel", to: BEN });
    room.drop(BEN, CAT);
    room.wait(119_999);
    expect(room.lineup).toBe("Ben sells to Ann Cat Dev");
    room.wait(1);
    expect(room.lineup).toBe("The clock sells to Ann Dev");
    room.connect(BEN, CAT);
    expect(room.lineup).toBe("Ben sells to Ann Cat Dev");
  });

  test("is left out at once when the room is opened the next day", () => {
    const room = testRoom("hourglass", "Ben Cat");
    room.drop(ANN, BEN, CAT);
    room.wait(24 * HOUR);
    room.connect(ANN);
    room.connect(CAT);
    expect(room.view.next.players).toEqual([ANN, CAT]);
  });

  test("keeps nobody out, and is told why if the table has filled", () => {
    const room = testRoom("hourglass", "Ben Cat Dev Eve Fay Gus Hal");
    room.drop(BEN);
    room.wait(120_000);
    room.join("Ivy");
    room.connect(BEN);
    expect([room.person(room.idOf("Ivy"))?.wish, room.person(BEN)?.wish]).toEqual(["play", "watch"]);
    expect(room.view.next.isFull).toBe(true);
    expect(room.chat).toEqual(["The table filled up while Ben was gone, so they are watching."]);
  });
});

describe("a spectator", () => {
  test("does not start the game again while every player is offline", () => {
    const room = clockSale("Ben bot (Dev)");
    room.wait(1000);
    room.drop(ANN, BEN, DEV);
    const { play } = room.room;
    room.connect(DEV);
    room.wait(HOUR);
    expect([gameTime(room), room.room.play]).toEqual([1000, play]);
    room.connect(BEN);
    room.wait(6000);
    expect(gameTime(room)).toBe(2000);
  });

  test("watches on once bots have every seat", () => {
    const room = clockSale("Ben (Cat)");
    room.drop(ANN, BEN);
    room.wait(45_000);
    expect([room.seatBot(0), room.seatBot(1)]).toEqual(["ok", "ok"]);
    room.wait(6000);
    expect(gameTime(room)).toBe(1000);
  });

  test("who did not choose to be one is told who did", () => {
    const room = testRoom("hourglass", "Ben Cat");
    room.send(BEN, { type: "wish", person: BEN, wish: "watch" });
    room.host({ type: "wish", person: CAT, wish: "watch" });
    expect(room.chat).toEqual(["Ann has made Cat a spectator."]);
  });
});

describe("an empty room", () => {
  test("stops its game, whatever bots and big screens are there", () => {
    const room = clockSale("Ben bot [TV]");
    room.wait(1000);
    room.drop(ANN, BEN);
    room.wait(HOUR);
    expect([roomDeadline(room.room), gameTime(room), room.sale.sales]).toEqual([null, 1000, []]);
  });

  test("gives five seconds' grace when somebody is back, and the others their whole time to follow", () => {
    const room = clockSale("Ben");
    room.drop(ANN, BEN);
    room.wait(HOUR);
    room.connect(BEN);
    room.wait(5000);
    expect(gameTime(room)).toBe(0);
    room.wait(14_999);
    expect([gameTime(room), room.person(ANN)?.away, room.room.host]).toEqual([14_999, false, ANN]);
  });
});

describe("a server that was down", () => {
  test("resumes from the last input, after a grace", () => {
    const room = clockSale("Ben");
    room.wait(2000);
    room.move(BEN, { type: "bid", lot: 1, amount: 1 });
    room.now += HOUR;
    room.feed({ type: "resume" });
    room.wait(5000);
    expect([gameTime(room), room.sale.sales]).toEqual([2000, []]);
    room.wait(100);
    expect(gameTime(room)).toBe(2100);
  });

  test("cannot turn a game's time back with a clock that was set back", () => {
    const room = clockSale("Ben");
    room.wait(2000);
    room.move(BEN, { type: "bid", lot: 1, amount: 1 });
    room.now -= HOUR;
    room.move(ANN, { type: "bid", lot: 1, amount: 2 });
    expect(room.room.play?.pages.flat().map(({ at }) => at)).toEqual([2000, 2000]);
  });
});

describe("a pause", () => {
  test("stops the clocks and the moves, and gives a second to get ready", () => {
    const room = clockSale("Ben");
    room.wait(1000);
    room.pause(true);
    room.wait(HOUR);
    expect(room.move(BEN, { type: "pass", lot: 1 })).toBe("paused");
    expect(room.pause(true)).toBe("no-change");
    room.pause(false);
    room.wait(1500);
    expect([gameTime(room), room.move(BEN, { type: "pass", lot: 1 })]).toEqual([1500, "ok"]);
  });

  test("sells nothing when phones lock during it", () => {
    const room = testRoom("letter-auction", "Ben Cat");
    room.host({ type: "wish", person: ANN, wish: "watch" });
    room.start().pause(true);
    room.lose(BEN, CAT);
    expect(room.sale.sales).toEqual([]);
    room.connect(BEN, CAT);
    room.pause(false);
    expect(room.sale.phase).toMatchObject({ name: "lot", id: 1 });
  });

  test("does not shorten the turn of somebody who is back before it ends", () => {
    const room = testRoom("hourglass", "Ben (Cat)").start();
    const { phase } = room.cards;
    room.pause(true);
    room.lose(ANN, BEN);
    room.connect(ANN, BEN);
    room.pause(false);
    expect(room.cards.phase).toEqual(phase);
  });

  test("lets the host fill an away player's seat, and the game hears of it when play goes on", () => {
    const room = clockSale("Ben Cat");
    room.pause(true);
    room.lose(BEN, CAT);
    expect(room.seatBot(1)).toBe("ok");
    room.pause(false);
    expect(room.sale.bidders.map(({ presence }) => presence)).toEqual(["here", "bot", "away"]);
  });

  test("can be ended by a spectator who was given the gavel during it", () => {
    const room = clockSale("Ben (Cat)");
    room.pause(true);
    room.host({ type: "gavel", to: CAT });
    expect([room.pause(false, CAT), room.sale.desk]).toEqual(["ok", "neutral"]);
  });
});
