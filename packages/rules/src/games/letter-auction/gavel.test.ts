import { describe, expect, test } from "vitest";
import { openingCommands } from "../../room/lobby/opening.ts";
import { ANN, BEN, CAT, DEV, type TestRoom, testRoom } from "../../room/testing/test-room.ts";

const sale = (guests: string) => testRoom("letter-auction", guests);
const wins = ({ room }: TestRoom) => room.people.map((person) => person.wins);

describe("the first auctioneer", () => {
  test.each([
    ["of three people is the host, who does not play", "Ben Cat", "Ann sells to Ben Cat", "neutral"],
    ["of two people plays too", "Ben (Cat)", "Ann sells to Ann Ben", 0],
    ["counts bots as people", "Ben bot", "Ann sells to Ben Audio", "neutral"],
    ["for a lone human among bots is the clock", "bot bot", "The clock sells to Ann Audio Audio 2", "clock"],
  ])("%s", (_, guests, lineup, desk) => {
    const room = sale(guests);
    expect([room.lineup, room.start().sale.desk]).toEqual([lineup, desk]);
  });

  test("may be a lone human who chooses the desk, but never a bot", () => {
    const room = sale("bot bot");
    expect(room.host({ type: "gavel", to: 2 })).toBe("not-a-human");
    room.host({ type: "gavel", to: ANN });
    expect(room.lineup).toBe("Ann sells to Audio Audio 2");
  });

  test("may be the clock, and then everybody plays", () => {
    const room = sale("Ben Cat");
    room.host({ type: "gavel", to: "clock" });
    expect(room.lineup).toBe("The clock sells to Ann Ben Cat");
  });

  test("has no hand, and cannot bid", () => {
    const room = sale("Ben Cat").start();
    room.move(ANN, { type: "turn-up", lot: 1 });
    expect([room.hand(ANN), room.move(ANN, { type: "bid", lot: 1, amount: 1 })]).toEqual([
      null,
      "not-a-bidder",
    ]);
  });

  test("does not exist in Hourglass", () => {
    const room = testRoom("hourglass", "Ben Cat");
    expect([room.host({ type: "gavel", to: BEN }), room.start().seats]).toEqual(["no-gavel", "Ann Ben Cat"]);
  });
});

describe("the winner", () => {
  test("is asked, and sells next while the last auctioneer plays", () => {
    const room = sale("Ben Cat").playFor(CAT);
    expect([room.view.asked, room.lineup]).toEqual([CAT, "Cat sells to Ann Ben"]);
    expect([room.start().seats, room.view.asked]).toEqual(["Ann Ben", null]);
  });

  test.each([
    ["take the gavel", CAT, "Cat sells to Ann Ben"],
    ["hand it on", BEN, "Ben sells to Ann Cat"],
    ["let the clock sell", "clock", "The clock sells to Ann Ben Cat"],
  ] as const)("may %s", (_, to, lineup) => {
    const room = sale("Ben Cat").playFor(CAT);
    expect(room.send(BEN, { type: "gavel", to })).toBe("host-only");
    expect([room.send(CAT, { type: "gavel", to }), room.view.asked, room.lineup]).toEqual([
      "ok",
      null,
      lineup,
    ]);
  });

  test("of joint winners is the one who has held the gavel least", () => {
    const room = sale("Ben Cat Dev").playFor(BEN).playFor(ANN, DEV);
    expect(room.view.asked).toBe(DEV);
  });

  test("changes nothing when it is a bot", () => {
    const room = sale("Ben bot").playFor(3);
    expect([room.view.asked, room.lineup, wins(room)]).toEqual([null, "Ann sells to Ben Audio", [0, 0, 1]]);
  });

  test("of two people sells and plays", () => {
    expect(sale("Ben").playFor(BEN).lineup).toBe("Ben sells to Ben Ann");
  });

  test("among bots goes on playing unless they choose the desk", () => {
    const room = sale("bot bot").playFor(ANN);
    expect([room.view.asked, room.lineup]).toEqual([ANN, "The clock sells to Ann Audio Audio 2"]);
  });

  test("who leaves gives the gavel back to the host", () => {
    const room = sale("Ben Cat Dev").playFor(CAT);
    room.send(CAT, { type: "remove", person: CAT });
    expect([room.view.asked, room.lineup]).toEqual([null, "Ann sells to Ben Dev"]);
  });

  test("is no longer asked once the room has moved to a game with no gavel", () => {
    const room = sale("Ben Cat").playFor(CAT);
    room.host({ type: "game", game: "hourglass" });
    expect(room.view.asked).toBeNull();
  });
});

test("in a game, the gavel can go to the clock or a spectator, but not to a player", () => {
  const room = sale("Ben Cat (Dev)").start();
  expect(room.host({ type: "gavel", to: BEN })).toBe("already-seated");
  room.host({ type: "gavel", to: DEV });
  expect([ANN, DEV].map((by) => room.move(by, { type: "turn-up", lot: 1 }))).toEqual(["not-playing", "ok"]);
  room.send(DEV, { type: "gavel", to: "clock" });
  expect([room.sale.desk, room.chat]).toEqual([
    "clock",
    ["Dev takes the gavel.", "The clock takes the gavel."],
  ]);
});

describe("a series", () => {
  test("counts wins, and a shared win for each", () => {
    const room = sale("Ben Cat").playFor(BEN).playFor(ANN, CAT).playFor(ANN);
    expect(wins(room)).toEqual([2, 1, 1]);
    expect(room.view.history.map(({ winners }) => winners)).toEqual([["Ben"], ["Ann", "Cat"], ["Ann"]]);
  });

  test("leaves out a game that was ended early, which is still tallied", () => {
    const room = sale("Ben Cat").start();
    room.host({ type: "end", match: 1 });
    expect(room.view.match?.tally).toEqual({ scores: [100, 100], winners: [0, 1], early: true });
    expect([wins(room), room.view.asked, room.chat]).toEqual([
      [0, 0, 0],
      null,
      ["Ann ended the game early."],
    ]);
  });
});

describe("a visitor who is alone", () => {
  test.each([
    ["letter-auction", "play", "Ann Audio Audio 2", null],
    ["letter-auction", "watch", "Domino Domino 2 Domino 3", null],
    ["letter-auction", { role: "auctioneer" }, "Domino Domino 2 Domino 3", ANN],
    ["hourglass", "play", "Ann Audio Audio 2", null],
    ["hourglass", "watch", "Domino Domino 2 Domino 3", null],
  ] as const)("starts a short game of %s, to %j", (game, role, seats, auctioneer) => {
    const room = testRoom(game);
    for (const command of openingCommands(room.room, { solo: role })) expect(room.host(command)).toBe("ok");
    expect([room.view.phase, room.seats, room.view.match?.auctioneer]).toEqual([
      "playing",
      seats,
      auctioneer,
    ]);
    expect(room.view.next.minutes).toBeLessThanOrEqual(5);
  });

  test("has no desk to take in Hourglass", () => {
    const [first] = openingCommands(testRoom("hourglass").room, { solo: { role: "auctioneer" } });
    expect(testRoom("hourglass").host(first)).toBe("no-gavel");
  });
});
