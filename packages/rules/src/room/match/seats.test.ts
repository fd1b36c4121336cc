import { describe, expect, test } from "vitest";
import { ANN, BEN, CAT, clockSale, DEV, testRoom } from "../testing/test-room.ts";

const cardGame = (guests: string) => testRoom("hourglass", guests).start({ clock: "relaxed" });

describe("a seat changes hands", () => {
  test("never while its player is here, or only just offline", () => {
    const room = cardGame("Ben (Cat)");
    expect([room.seat(1, CAT), room.seatBot(1), room.seat(2, CAT)]).toEqual([
      "seat-held",
      "seat-held",
      "no-such-seat",
    ]);
    room.drop(BEN);
    room.wait(19_000);
    expect(room.seat(1, CAT)).toBe("seat-held");
  });

  test("to a spectator once its player is away, with its hand, in view of all", () => {
    const room = cardGame("Ben (Cat)");
    room.lose(BEN);
    const hand = room.hand(BEN);
    expect(room.seat(1, CAT)).toBe("ok");
    expect([room.seats, room.hand(CAT), room.hand(BEN)]).toEqual(["Ann Cat", hand, null]);
    expect(room.chat).toEqual(["Cat takes over the seat from Ben."]);
    room.connect(BEN);
    expect([room.seats, room.move(BEN, { type: "back" })]).toEqual(["Ann Cat", "not-playing"]);
  });

  test("without the last player's timeouts", () => {
    const room = cardGame("Ben (Cat)");
    while (!room.cards.players[1]?.away) room.timeOut();
    expect(room.seat(1, CAT)).toBe("ok");
    expect(room.cards.players[1]?.away).toBe(false);
    expect(room.seatBot(1)).toBe("seat-held");
  });

  test("without the last player's timeouts, during a pause too", () => {
    const room = cardGame("Ben (Cat)");
    while (!room.cards.players[1]?.away) room.timeOut();
    room.pause(true);
    room.seat(1, CAT);
    room.pause(false);
    expect(room.cards.players[1]?.away).toBe(false);
  });

  test("never to somebody who holds another, has one kept, or sells", () => {
    const room = testRoom("letter-auction", "Ben Cat Dev").start();
    room.lose(BEN, CAT);
    room.seatBot(1);
    expect([DEV, CAT, ANN].map((person) => room.seat(0, person))).toEqual(Array(3).fill("already-seated"));
  });

  test("never to a big screen", () => {
    expect(cardGame("bot [TV]").seat(1, 3)).toBe("not-a-human");
  });

  test("without the gavel of an auctioneer who played", () => {
    const room = testRoom("letter-auction", "Ben (Cat)").start();
    room.host({ type: "host", person: BEN });
    room.lose(ANN);
    room.seat(0, CAT);
    room.connect(ANN);
    expect([room.sale.desk, room.move(ANN, { type: "end-auction" })]).toEqual(["clock", "not-playing"]);
  });
});

describe("a removed player", () => {
  test("is out of the room, and leaves a seat that can be filled", () => {
    const room = cardGame("Ben (Cat)");
    room.host({ type: "remove", person: BEN });
    expect([room.seats, room.chat]).toEqual(["Ann -", ["Ann removed Ben."]]);
    expect(room.send(BEN, { type: "chat", text: "hi" })).toBe("not-in-room");
    expect([room.seat(1, CAT), room.seats]).toEqual(["ok", "Ann Cat"]);
  });

  test("holds nobody up, even with no clocks", () => {
    const room = clockSale("Ben", { clock: "none" });
    room.move(ANN, { type: "bid", lot: 1, amount: 1 });
    room.host({ type: "remove", person: BEN });
    expect(room.sale.sales).toMatchObject([{ seat: 0, price: 1 }]);
  });

  test("who was the auctioneer leaves the gavel to the clock", () => {
    const room = testRoom("letter-auction", "Ben Cat").start();
    room.send(ANN, { type: "remove", person: ANN });
    expect([room.sale.desk, room.sale.phase.name]).toEqual(["clock", "lot"]);
  });
});

describe("a bot that stands in", () => {
  test("gives the seat back when its player returns", () => {
    const room = cardGame("Ben");
    room.lose(BEN);
    room.seatBot(1);
    expect([room.seats, room.cards.players[1]?.away]).toEqual(["Ann Audio", false]);
    room.connect(BEN);
    expect([room.seats, room.room.people.length]).toEqual(["Ann Ben", 2]);
  });

  test("gives it back to a player who only ran out of time, when they ask", () => {
    const room = cardGame("Ben (Cat)");
    while (!room.cards.players[1]?.away) room.timeOut();
    room.seatBot(1);
    expect([room.seat(1, CAT, CAT), room.seat(1, BEN, BEN), room.seats]).toEqual([
      "host-only",
      "ok",
      "Ann Ben",
    ]);
  });

  test("is not in the next game", () => {
    const room = cardGame("Ben");
    room.lose(BEN);
    room.seatBot(1);
    room.host({ type: "end", match: 1 });
    expect([room.start().seats, room.room.people.length]).toEqual(["Ann Ben", 2]);
  });
});

describe("a friend who opens the link mid-game", () => {
  test("watches, and is seated for the next game", () => {
    const room = cardGame("Ben");
    room.join("Cat");
    expect([room.hand(CAT), room.move(CAT, { type: "back" })]).toEqual([null, "not-playing"]);
    room.host({ type: "end", match: 1 });
    expect(room.start().seats).toBe("Ann Ben Cat");
  });

  test("may be given a bot's seat", () => {
    const room = cardGame("bot");
    room.join("Cat");
    expect([room.seat(1, CAT), room.seats, room.room.people.length]).toEqual(["ok", "Ann Cat", 2]);
  });
});
