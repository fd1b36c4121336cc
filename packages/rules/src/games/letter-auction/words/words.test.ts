import { describe, expect, test } from "vitest";
import { letterAuction } from "../game.ts";
import { wordScore } from "../model/score.ts";
import { ANN, auction, BEN, CAT, wordsWith } from "../testing/saleroom.ts";

describe("a word", () => {
  test("uses each tile once, and can be broken up at no cost", () => {
    const room = wordsWith(["GAVELOX 3", "1"]);
    expect(room.word(ANN, "GAVEL", "GO", "OXO")).toBe("ok,tiles-lacking,tiles-lacking");
    room.move(ANN, { type: "break", word: "GAVEL" });
    expect([room.word(ANN, "GO"), room.hand(ANN).words, room.racks[ANN]]).toEqual([
      "ok",
      ["GO"],
      "AEGLOVX 3",
    ]);
    expect(room.move(ANN, { type: "break", word: "GAVEL" })).toBe("no-such-word");
  });

  test("has two letters or more, and is in the dictionary", () => {
    const room = wordsWith(["AXO", "1"]);
    expect(room.word(ANN, "A")).toBe("word-too-short");
    expect(room.move(ANN, { type: "word", word: "XO" }, false)).toBe("not-in-dictionary");
    expect(room.feed({ kind: "move", at: 0, by: ANN, move: { type: "word", word: "XO" } })).toBe(
      "not-in-dictionary",
    );
  });

  test("counts once for a player, and two players may make the same", () => {
    const room = wordsWith(["OXOX", "OX"]);
    expect([room.word(ANN, "OX", " ox "), room.word(BEN, "Ox")]).toEqual(["ok,word-repeated", "ok"]);
  });

  test("is secret until the tally", () => {
    const room = wordsWith(["GAVEL", "OX"]);
    room.word(ANN, "GAVEL");
    expect(JSON.stringify([room.table, room.hand(BEN), room.events])).not.toContain("GAVEL");
    room.done(ANN, BEN);
    expect(room.table.phase).toMatchObject({ words: [["GAVEL"], []] });
  });

  test("waits for the auction to end", () => {
    expect(auction("G", { racks: ["OX 1", "1"] }).word(ANN, "OX")).toBe("not-words-yet");
  });

  test("is what the server is asked to look up", () => {
    const types = ["word", "draft", "appeal", "break"] as const;
    expect(types.map((type) => letterAuction.wordIn({ type, word: "OX" }))).toEqual(["OX", "OX", "OX", null]);
  });
});

describe("drafts", () => {
  test("that the rack can make become words when the auction ends, longest first", () => {
    const room = auction("L", { racks: ["GAVEOX 1", "QQQQQQQ 1"] });
    for (const word of ["GO", "OX", "GAVEL", "ZOO"]) room.move(ANN, { type: "draft", word });
    room.hammer();
    expect(room.hand(ANN)).toMatchObject({ words: ["GAVEL", "OX"], drafts: ["GO", "ZOO"] });
  });

  test("are real words, each once, and 24 at most", () => {
    const room = auction("L");
    expect(room.move(ANN, { type: "draft", word: "XO" }, false)).toBe("not-in-dictionary");
    const answers = [..."AABCDEFGHIJKLMNOPQRSTUVWXY"].map((letter) =>
      room.move(ANN, { type: "draft", word: `A${letter}` }),
    );
    expect([answers[1], answers[24], answers[25]]).toEqual(["word-repeated", "ok", "too-many-drafts"]);
  });

  test("count when the host ends the game during the auction", () => {
    const room = auction("L", { racks: ["OX 1", "2"] });
    room.move(ANN, { type: "draft", word: "OX" });
    room.end();
    expect(room.tally).toEqual({ scores: [3, 2], winners: [ANN], early: true });
  });
});

describe("the phase ends", () => {
  test("when all are done, which can be taken back until then", () => {
    const room = wordsWith(["OX", "1"]);
    room.done(ANN);
    room.move(ANN, { type: "done", done: false });
    room.done(BEN);
    expect(room.tally).toBeNull();
    room.done(ANN);
    expect([room.phase, room.move(ANN, { type: "done", done: false })]).toEqual(["tally", "game-over"]);
  });

  test.each([
    ["brisk", 85],
    ["normal", 100],
    ["relaxed", 135],
  ] as const)("on the %s clock, after %i seconds for a largest rack of five", (clock, seconds) => {
    const room = wordsWith(["OX", "GAVEL"], { clock });
    room.wait(seconds * 1000 + 299);
    room.word(ANN, "OX");
    room.wait(1);
    expect(room.tally).toEqual({ scores: [2, 0], winners: [ANN], early: false });
  });

  test("30 seconds after the auctioneer calls time, even with no clocks", () => {
    const room = wordsWith(["OX", "1"], { desk: "neutral", clock: "none" });
    expect([room.desk({ type: "call-time" }), room.desk({ type: "call-time" })]).toEqual([
      "ok",
      "time-already-called",
    ]);
    room.timeOut();
    expect([room.now, room.phase]).toEqual([30_300, "tally"]);
  });

  test("no later for time being called near the end", () => {
    const room = wordsWith(["OX", "1"], { desk: "neutral" });
    room.wait(70_000);
    room.desk({ type: "call-time" });
    expect(room.deadline).toBe(76_300);
  });

  test("30 seconds after everyone is done but a player who is away", () => {
    const room = wordsWith(["OX", "1", "1"], { clock: "none" });
    room.mark(ANN, "away");
    room.done(BEN);
    expect(room.deadline).toBeNull();
    room.done(CAT);
    expect(room.deadline).toBe(30_300);
  });

  test("without waiting for a removed player", () => {
    const room = wordsWith(["OX", "1"]);
    room.done(BEN);
    room.mark(ANN, "empty");
    expect(room.phase).toBe("tally");
  });
});

describe("a player who hurries the table", () => {
  const hurry = { type: "hurry" } as const;

  test("calls time once they and more than half of the people are done", () => {
    const room = wordsWith(["OX", "1", "1"]);
    room.done(ANN);
    expect(room.move(ANN, hurry)).toBe("cannot-hurry");
    room.done(BEN);
    expect([CAT, ANN, BEN].map((seat) => room.move(seat, hurry))).toEqual([
      "cannot-hurry",
      "ok",
      "time-already-called",
    ]);
    expect(room.deadline).toBe(30_300);
  });

  test("gets no help from bots", () => {
    const room = wordsWith(["OX", "1", "1"]);
    room.mark(CAT, "bot");
    room.done(ANN, CAT);
    expect(room.move(ANN, hurry)).toBe("cannot-hurry");
  });

  test.each([
    [{ desk: "neutral" }, "not-the-auctioneer"],
    [{ clock: "none" }, "cannot-hurry"],
  ] as const)("is refused with %j", (setting, code) => {
    const room = wordsWith(["OX", "1", "1"], setting);
    room.done(ANN, BEN);
    expect(room.move(ANN, hurry)).toBe(code);
  });
});

describe("the score", () => {
  test("of a word is a point a letter, plus a bonus", () => {
    const lengths = [2, 3, 4, 5, 6, 7, 8, 9, 15];
    expect(lengths.map((length) => wordScore("A".repeat(length)))).toEqual([2, 4, 6, 9, 12, 15, 18, 19, 25]);
  });

  test("of AUCTIONS, GAVEL, OX and 7 tokens is 36, and unused tiles add nothing", () => {
    const room = wordsWith(["AUCTIONS GAVEL OX QZ 7", "35"]);
    room.word(ANN, "AUCTIONS", "GAVEL", "OX");
    room.done(ANN, BEN);
    expect(room.tally).toEqual({ scores: [36, 35], winners: [ANN], early: false });
  });

  test.each([
    [1, [19, 20, 4], [BEN]],
    [5, [3, 4, 0], [BEN]],
    [10, [1, 2, 0], [BEN]],
  ] as const)("of tokens, at %i a point, is rounded down", (tokensPerPoint, scores, winners) => {
    const room = wordsWith(["19", "20", "4"], { tokensPerPoint });
    room.done(ANN, BEN, CAT);
    expect(room.tally).toMatchObject({ scores, winners });
  });

  test("that is equal shares the win", () => {
    const room = wordsWith(["OX 1", "2", "3"]);
    room.word(ANN, "OX");
    room.done(ANN, BEN, CAT);
    expect(room.tally?.winners).toEqual([ANN, CAT]);
  });
});
