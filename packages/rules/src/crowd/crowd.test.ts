import { describe, expect, test } from "vitest";
import { legalMoves } from "../games/hourglass/round/legal.ts";
import { sorted } from "../games/letter-auction/model/letters.ts";
import { GAMES } from "../games/registry.ts";
import { ANN, BEN, clockSale, testRoom } from "../room/testing/test-room.ts";
import { tableOf } from "../room/views.ts";
import { entrantsOf } from "./entry.ts";
import { applyCrowdMove } from "./move.ts";
import { NO_CROWD } from "./view.ts";
import { crowdViews } from "./viewers.ts";

const DICTIONARY = { has: (word) => word !== "TAV", isBarred: (word) => word === "GAL" };

/** The spectators of a room, by name. Each move gives "ok", or the code of its refusal. */
function crowdOf(room) {
  const entries = new Map();
  function move(name, move, match = room.match) {
    const by = room.idOf(name);
    const entry = applyCrowdMove(room.room, entries.get(by), { by, match, move }, DICTIONARY);
    if (entry.ok) entries.set(by, entry.value);
    return entry.ok ? "ok" : entry.code;
  }
  return {
    move,
    back: (name, seat) => move(name, { type: "back", seat }),
    take: (name, seat) => move(name, { type: "take-rack", seat }),
    make: (name, words) =>
      words
        .split(" ")
        .map((word) => move(name, { type: "word", word }))
        .join(" "),
    seenBy: (name) =>
      crowdViews(room.room, entrantsOf(room.room, entries), (word) => word === "VAGUE").of(room.idOf(name)),
  };
}

const backingLeft = (room) => GAMES[room.room.game].crowd.backingLeft(tableOf(room.room));
const end = (room) => room.host({ type: "end", match: room.match });

/** Ann and Ben are making words from these racks. Eve, Fay, Gus and Hal watch. */
function wordsWith(...racks) {
  const room = clockSale("Ben (Eve) (Fay) (Gus) (Hal)", { tiles: 10, lotSize: 5 });
  while (room.sale.phase.name !== "words") room.timeOut();
  const { play } = room.room;
  const bidders = room.sale.bidders.map((bidder, seat) => ({ ...bidder, tiles: sorted(racks[seat]) }));
  room.room = { ...room.room, play: { ...play, state: { ...play.state, table: { ...room.sale, bidders } } } };
  return { room, crowd: crowdOf(room) };
}

function annSells(room, tiles) {
  room.move(ANN, { type: "offer", to: 1, give: { tiles, tokens: 0 }, get: { tiles: "", tokens: 1 } });
  expect(room.move(BEN, { type: "accept", from: 0, offer: room.hand(BEN).offers[0].id })).toBe("ok");
}

describe("who plays along", () => {
  test("a spectator does, and not a player or the auctioneer", () => {
    const crowd = crowdOf(testRoom("letter-auction", "Ben Cat (Eve)").start());
    expect(["Eve", "Ben", "Ann"].map((name) => crowd.back(name, 0))).toEqual([
      "ok",
      "not-a-spectator",
      "not-a-spectator",
    ]);
  });

  test("a spectator who takes a seat leaves the crowd, and the player who lost it cannot join", () => {
    const room = clockSale("Ben (Eve) (Fay)", { clock: "none" });
    const crowd = crowdOf(room);
    crowd.back("Eve", 1);
    crowd.back("Fay", 0);
    room.lose(BEN);
    expect(room.seat(1, room.idOf("Eve"))).toBe("ok");
    room.connect(BEN);
    expect([crowd.back("Eve", 0), crowd.back("Ben", 0)]).toEqual(["not-a-spectator", "not-a-spectator"]);
    expect([crowd.seenBy("Eve"), crowd.seenBy("Ben")]).toEqual([NO_CROWD, NO_CROWD]);
    end(room);
    expect(crowd.seenBy("Eve")).toEqual({
      backing: 1,
      building: 0,
      result: { backers: [1, 0], bestFind: null, top: [] },
    });
  });

  test("nobody does in a pause, or in another game, and each game starts afresh", () => {
    const room = clockSale("Ben (Eve)");
    const crowd = crowdOf(room);
    crowd.back("Eve", 1);
    room.pause(true);
    expect(crowd.back("Eve", 0)).toBe("paused");
    end(room);
    expect(crowd.back("Eve", 0)).toBe("no-game");
    room.start();
    expect(crowd.seenBy("Eve")).toEqual(NO_CROWD);
    expect(crowd.move("Eve", { type: "back", seat: 1 }, 1)).toBe("no-game");
    expect(crowd.back("Eve", 1)).toBe("ok");
  });
});

describe("backing", () => {
  test("can be changed until a third of the tiles are sold", () => {
    const room = clockSale("Ben (Eve)", { tiles: 12, lotSize: 2 });
    const crowd = crowdOf(room);
    expect([0, 0, 2].map((seat) => crowd.back("Eve", seat))).toEqual(["ok", "no-change", "no-such-seat"]);
    while (room.sale.sales.length < 1) room.timeOut();
    expect([backingLeft(room), crowd.back("Eve", 1)]).toEqual([0.5, "ok"]);
    while (room.sale.sales.length < 2) room.timeOut();
    expect([crowd.back("Eve", 0), crowd.seenBy("Eve").yours.backed]).toEqual(["backing-closed", 1]);
  });

  test("in Hourglass closes when the first bids are shown, and there are no racks", () => {
    const room = testRoom("hourglass", "Ben (Eve)").start();
    const crowd = crowdOf(room);
    expect([backingLeft(room), crowd.take("Eve", 0)]).toEqual([1, "racks-closed"]);
    const answers = [];
    while (room.cards.round === 1) {
      answers.push(crowd.back("Eve", answers.length % 2));
      const mover = room.cards.phase.turn.seat + 1;
      room.move(mover, legalMoves(room.cards, room.hand(mover))[0]);
    }
    expect(answers).toEqual([...Array(8).fill("ok"), "backing-closed"]);
    expect(crowd.back("Eve", 0)).toBe("backing-closed");
  });
});

describe("a player's rack", () => {
  test("cannot be taken during the auction", () => {
    expect(crowdOf(clockSale("Ben (Eve)")).take("Eve", 0)).toBe("racks-closed");
  });

  test("takes a word on the checks that a player's gets", () => {
    const { crowd } = wordsWith("GAVELATAT", "OX");
    expect(crowd.make("Eve", "at")).toBe("no-rack");
    crowd.take("Eve", 0);
    expect(crowd.make("Eve", "at AT A TAV GAL OX r2d2 GAVEL LET")).toBe(
      "ok word-repeated word-too-short not-in-dictionary rude tiles-lacking malformed ok tiles-lacking",
    );
    const breaking = ["gavel", "GAVEL"].map((word) => crowd.move("Eve", { type: "break", word }));
    expect([...breaking, crowd.make("Eve", "LET")]).toEqual(["ok", "no-such-word", "ok"]);
    expect(crowd.seenBy("Eve").yours.words).toEqual(["AT", "LET"]);
  });

  test("can be swapped for another, without its words", () => {
    const { crowd } = wordsWith("GAVEL", "OX");
    crowd.take("Eve", 0);
    crowd.make("Eve", "GAVEL");
    expect([crowd.take("Eve", 0), crowd.take("Eve", 1)]).toEqual(["no-change", "ok"]);
    expect(crowd.seenBy("Eve").yours).toEqual({ backed: null, rack: 1, words: [], outcome: null });
  });

  test("follows the player's trades: a sold tile breaks a word, and a bought one can be used", () => {
    const { room, crowd } = wordsWith("GAVELOX", "BO");
    for (const name of ["Eve", "Fay"]) {
      crowd.take(name, 0);
      crowd.make(name, "GAVEL OX");
    }
    crowd.take("Gus", 1);
    annSells(room, "X");
    expect([crowd.make("Gus", "BOX"), crowd.move("Fay", { type: "break", word: "GAVEL" })]).toEqual([
      "ok",
      "ok",
    ]);
    expect([crowd.make("Fay", "GLOVE"), crowd.seenBy("Fay").yours.words]).toEqual(["ok", ["GLOVE"]]);
    end(room);
    expect(crowd.seenBy("Eve").yours).toMatchObject({ words: ["GAVEL"], outcome: { points: 9 } });
  });
});

describe("the result", () => {
  function played() {
    const { room, crowd } = wordsWith("GAVELUOX", "BOXES");
    room.move(ANN, { type: "word", word: "GAVEL" });
    const attempts = { Eve: [0, "GAVEL OX"], Fay: [1, "BOX"], Gus: [0, "VAGUE"], Hal: [0, "GAVEL"] };
    for (const [name, [seat, words]] of Object.entries(attempts)) {
      crowd.take(name, seat);
      crowd.make(name, words);
    }
    return { room, crowd };
  }

  test("is secret until the tally, and so are the counts from players", () => {
    const { crowd } = played();
    expect(crowd.seenBy("Ann")).toEqual(NO_CROWD);
    expect(crowd.seenBy("Fay")).toEqual({
      backing: 0,
      building: 4,
      result: null,
      yours: { backed: null, rack: 1, words: ["BOX"], outcome: null },
    });
  });

  test("ranks by the lead over the player, and its best find is neither the player's word nor a rude one", () => {
    const { room, crowd } = played();
    end(room);
    expect(crowd.seenBy("Ann").result).toEqual({
      backers: [0, 0],
      bestFind: { name: "Fay", seat: 1, word: "BOX", points: 4 },
      top: [
        { name: "Fay", seat: 1, points: 4, theirs: 0 },
        { name: "Eve", seat: 0, points: 11, theirs: 9 },
        { name: "Gus", seat: 0, points: 9, theirs: 9 },
      ],
    });
    const places = ["Fay", "Eve", "Gus", "Hal"].map((name) => crowd.seenBy(name).yours.outcome.place);
    expect(places).toEqual([1, 2, 3, 3]);
  });

  test("follows a new name, and drops somebody who is removed", () => {
    const { room, crowd } = played();
    end(room);
    room.host({ type: "remove", person: room.idOf("Fay") });
    room.host({ type: "rename", person: room.idOf("Eve"), name: "Eva" });
    const { bestFind, top } = crowd.seenBy("Ann").result;
    expect([bestFind.word, ...top.map(({ name }) => name)]).toEqual(["OX", "Eva", "Gus", "Hal"]);
  });
});
