import { describe, expect, test } from "vitest";
import { english } from "../core/english.ts";
import { lastCommandOf } from "./apply.ts";
import { type Command, commandSchema } from "./model/commands.ts";
import { ANN, BEN, CAT, clockSale, DEV, TestRoom, testRoom } from "./testing/test-room.ts";

describe("a command's number", () => {
  const addBot = { type: "add-bot", level: "easy" } as const;

  test("makes it act once, however often it is sent", () => {
    const room = testRoom("hourglass");
    expect([5, 5, 6, 5].map((n) => room.send(ANN, addBot, n))).toEqual(["ok", "repeated", "ok", "repeated"]);
    expect([room.room.people.length, lastCommandOf(room.room, ANN)]).toEqual([3, 6]);
  });

  test("that was passed over is late, and is not mistaken for done", () => {
    const room = testRoom("hourglass");
    expect([5, 4].map((n) => room.send(ANN, addBot, n))).toEqual(["ok", "late"]);
  });

  test("is each person's own, and is not used up by a refusal", () => {
    const room = testRoom("hourglass", "Ben");
    room.send(ANN, addBot, 1);
    expect([room.send(BEN, addBot, 1), room.send(BEN, { type: "chat", text: "hi" }, 1)]).toEqual([
      "host-only",
      "ok",
    ]);
  });
});

describe("a command names its game", () => {
  test("so a second tap on start starts no second game", () => {
    const room = testRoom("hourglass", "Ben").start();
    expect(room.host({ type: "start", match: 1 })).toBe("game-running");
    room.host({ type: "end", match: 1 });
    expect(room.host({ type: "start", match: 1 })).toBe("late");
  });

  test.each<Command>([
    { type: "move", match: 1, move: { type: "pass", lot: 1 } },
    { type: "end", match: 1 },
    { type: "pause", match: 1, paused: true },
    { type: "seat-bot", match: 1, seat: 0, level: "easy" },
  ])("so a late $type touches nothing in the next", (command) => {
    const room = clockSale("Ben");
    room.host({ type: "end", match: 1 });
    expect(room.start().host(command)).toBe("no-game");
  });

  test.each([null, 7, {}, { type: "pick", turn: 1, stack: 0 }, { type: "pass", lot: 1, seat: 1 }])(
    "so %j is no move in it",
    (move) => expect(clockSale("Ben").move(BEN, move)).toBe("malformed"),
  );
});

describe("who may do what", () => {
  const [TV, BOT, EVE] = [5, 6, 7];
  const ROLES = { host: ANN, auctioneer: BEN, player: CAT, spectator: DEV, screen: TV, stranger: 99 };
  const DENIED = [
    "host-only",
    "screen-only-watches",
    "screen-only",
    "not-in-room",
    "not-playing",
    "not-your-seat",
    "not-alone",
    "not-the-auctioneer",
    "not-a-bidder",
  ];
  const HUMANS = "host auctioneer player spectator";
  const game = "letter-auction";

  function lobby() {
    const room = testRoom(game, "Ben Cat (Dev) [TV] bot Eve");
    room.host({ type: "gavel", to: BEN });
    return room;
  }

  const RIGHTS: [Command, string, string][] = [
    // The command, who may send it in the lobby, and who during a game.
    [{ type: "move", match: 1, move: { type: "turn-up", lot: 1 } }, HUMANS, "auctioneer"],
    [{ type: "move", match: 1, move: { type: "draft", word: "OX" } }, HUMANS, "host player"],
    [{ type: "chat", text: "hi" }, HUMANS, HUMANS],
    [{ type: "react", emoji: "👏" }, HUMANS, HUMANS],
    [{ type: "first-time", games: [game] }, HUMANS, HUMANS],
    [{ type: "ready", match: 1 }, HUMANS, "host auctioneer player"],
    [{ type: "hold", match: 1, held: true }, HUMANS, ""],
    [{ type: "begin", match: 1 }, "host", "host"],
    [{ type: "wish", person: CAT, wish: "watch" }, "host player", "host player"],
    [{ type: "rename", person: DEV, name: "D" }, "host spectator", "host spectator"],
    [{ type: "remove", person: CAT }, "host player", "host player"],
    [{ type: "remove", person: BOT }, "host", "host"],
    [{ type: "remove", person: ANN }, "host", "host"],
    [{ type: "seat", match: 1, seat: 2, person: DEV }, "host", "host"],
    [{ type: "share-seat", match: 1, seat: 1, person: DEV }, HUMANS, "player"],
    [{ type: "role", role: "auctioneer", to: DEV }, "host auctioneer", "host auctioneer"],
    [{ type: "pause", match: 1, paused: true }, "host", "host auctioneer"],
    [{ type: "options", game, changes: { tokens: 9 } }, "host auctioneer", "host auctioneer"],
    [{ type: "options", game, changes: { tokens: 9, tiles: 20 } }, "host", "host"],
    [{ type: "game", game: "hourglass" }, "host", "host"],
    [{ type: "preset", game, preset: "quick" }, "host", "host"],
    [{ type: "add-bot", level: "easy" }, "host", "host"],
    [{ type: "seat-bot", match: 1, seat: 0, level: "easy" }, "host", "host"],
    [{ type: "start", match: 1 }, "host", "host"],
    [{ type: "end", match: 1 }, "host", "host"],
    [{ type: "skip-finale", match: 1 }, "host", "host"],
    [{ type: "sound", on: true }, "screen", "screen"],
    [{ type: "lobby", match: 1 }, "host", "host"],
    [{ type: "host", person: CAT }, "host", "host"],
    [{ type: "switch", name: "locked", on: true }, "host", "host"],
    [{ type: "answer-claim", person: EVE, number: 1, approve: true }, "host", "host"],
    [{ type: "drop-word-list" }, "host", "host"],
    [{ type: "suggest", match: 1, move: { type: "pass", lot: 1 } }, HUMANS, "host auctioneer player"],
    [{ type: "want-seat", on: true }, HUMANS, HUMANS],
    [{ type: "make-teams", count: 2 }, "host", "host"],
    [{ type: "join-team", person: CAT, team: 1 }, "host player", "host player"],
    [{ type: "name-team", team: 1, name: "Owls" }, "host", "host"],
    [{ type: "draw-seats", count: 2 }, "host", "host"],
  ];

  test.each(RIGHTS)("%j", (command, inLobby, inGame) => {
    const allowed = [lobby, () => lobby().start()].map((open) =>
      Object.entries(ROLES)
        .flatMap(([role, id]) => (DENIED.includes(open().send(id, command)) ? [] : [role]))
        .join(" "),
    );
    expect(allowed).toEqual([inLobby, inGame]);
  });

  test("the list above has every command", () => {
    const types = commandSchema.def.options.map(({ shape }) => shape.type.def.values[0]);
    expect(new Set(RIGHTS.map(([{ type }]) => type))).toEqual(new Set(types));
  });

  test("an auctioneer who plays cannot pause", () => {
    const room = testRoom(game, "Ben");
    room.host({ type: "gavel", to: BEN });
    expect(room.start().pause(true, BEN)).toBe("host-only");
  });

  test("the word list is the host's, between games", () => {
    const room = lobby();
    const upload = (by: number) =>
      room.feed({ type: "word-list", by, list: { id: "a", name: "Ours", mode: "add", words: 3 } });
    expect([upload(BEN), upload(ANN)]).toEqual(["host-only", "ok"]);
    expect(room.start().room.match?.header.wordList).toEqual({ id: "a", mode: "add" });
    expect([upload(ANN), room.host({ type: "drop-word-list" })]).toEqual(["game-running", "game-running"]);
  });
});

describe("settings", () => {
  test("an option that is set back to what it was does not count as changed", () => {
    const room = testRoom("hourglass", "Ben");
    room.host({ type: "options", game: "hourglass", changes: { openMemory: true, clock: "brisk", peak: 7 } });
    room.host({ type: "options", game: "hourglass", changes: { openMemory: false, clock: "normal" } });
    expect(room.view.next.changed).toEqual(["peak"]);
  });

  const game = "hourglass";

  test("the lobby says why a game cannot start", () => {
    const room = testRoom(game);
    expect([english(room.view.next.whyNotStart), room.host({ type: "start", match: 1 })]).toEqual([
      expect.stringMatching(/two players/),
      "cannot-start",
    ]);
  });

  test("a preset follows the number of players, and takes back only the options that presets set", () => {
    const room = testRoom(game, "Ben Cat");
    room.host({ type: "options", game, changes: { peak: 12, clock: "brisk" } });
    room.host({ type: "preset", game, preset: "three-rounds" });
    room.join("Dev");
    expect(room.view.next.options).toMatchObject({ peak: 8, clock: "brisk" });
    room.host({ type: "options", game, changes: { clock: null } });
    expect(room.view.next.options).toMatchObject({ peak: 8, clock: "normal" });
  });

  test("a bad choice is refused whole", () => {
    const room = testRoom(game, "Ben");
    expect(room.host({ type: "options", game, changes: { clock: "brisk", peak: 99 } })).toBe("bad-option");
    expect(room.host({ type: "options", game: "letter-auction", changes: {} })).toBe("other-game");
    expect(room.host({ type: "preset", game, preset: "quick" })).toBe("no-such-preset");
    expect(room.start().host({ type: "options", game, changes: { peak: 7 } })).toBe("game-running");
  });

  test("in a party's room the host plays, even after the auctioneer has left", () => {
    const room = new TestRoom("letter-auction", true);
    for (const name of ["Ben", "Cat", "Dev"]) room.join(name);
    expect(room.lineup).toBe("The clock sells to Ann Ben Cat Dev");
    room.host({ type: "gavel", to: DEV });
    room.send(DEV, { type: "remove", person: DEV });
    expect(room.lineup).toBe("The clock sells to Ann Ben Cat");
  });

  test("one preset is recommended: Party in a party's room, and otherwise Quick", () => {
    const recommended = (party: boolean) =>
      new TestRoom("letter-auction", party).view.next.presets
        .filter((preset) => preset.recommended)
        .map(({ id }) => id);
    expect([recommended(true), recommended(false)]).toEqual([["party"], ["quick"]]);
  });

  test("each game keeps its own", () => {
    const room = testRoom(game);
    room.host({ type: "options", game, changes: { peak: 9 } });
    room.host({ type: "game", game: "letter-auction" });
    room.host({ type: "game", game });
    expect(room.view.next.changes).toEqual({ peak: 9 });
  });
});
