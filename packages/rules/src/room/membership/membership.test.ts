import { describe, expect, test } from "vitest";
import { ANN, BEN, CAT, testRoom } from "../testing/test-room.ts";

describe("names", () => {
  test.each(["<b>x</b>", "👩‍👩‍👧", "שלום", "__proto__"])("%s is kept as text", (name) => {
    const room = testRoom("hourglass");
    expect([room.join(name), room.nameOf(BEN)]).toEqual(["ok", name]);
  });

  test.each(["Ann", "aNN", "Ａｎｎ", "Ann\u2060", "A\u00adnn", "Audio"])("%j is taken", (name) => {
    const room = testRoom("hourglass", "Ben bot");
    expect(room.join(name)).toBe("name-taken");
    expect(room.send(BEN, { type: "rename", person: BEN, name })).toBe("name-taken");
  });

  test("a person may change the case of their own", () => {
    expect(testRoom("hourglass").send(ANN, { type: "rename", person: ANN, name: "ANN" })).toBe("ok");
  });

  test("bots take names that nobody has", () => {
    expect(testRoom("hourglass", "audio bot bot").lineup).toBe(
      "The clock sells to Ann audio Audio 2 Audio 3",
    );
  });

  test("a right-to-left one is fenced inside a notice", () => {
    const room = testRoom("hourglass");
    room.join("שלום");
    room.host({ type: "host", person: BEN });
    expect(room.chat).toEqual(["\u2068שלום\u2069 is now the host."]);
  });

  test("one that was changed stays nowhere in the room", () => {
    const room = testRoom("letter-auction", "Rude Cat").playFor(BEN);
    room.send(BEN, { type: "chat", text: "hello" });
    room.host({ type: "host", person: BEN });
    room.host({ type: "rename", person: BEN, name: "B$&n" });
    expect(JSON.stringify([room.view, room.room.match])).not.toContain("Rude");
    expect(room.chat).toEqual(["B$&n: hello", "B$&n is now the host."]);
  });

  test("changing one leaves alone the words that only contain it", () => {
    const room = testRoom("hourglass", "h Cat");
    room.host({ type: "host", person: CAT });
    room.host({ type: "rename", person: BEN, name: "Ben" });
    expect(room.chat).toEqual(["Cat is now the host."]);
  });
});

describe("joining", () => {
  test("a locked room lets nobody new in, and keeps those it has", () => {
    const room = testRoom("hourglass", "Ben");
    room.host({ type: "switch", name: "locked", on: true });
    room.drop(BEN);
    expect([room.join("Cat"), room.connect(BEN)]).toEqual(["room-locked", "ok"]);
    room.host({ type: "switch", name: "locked", on: false });
    expect(room.join("Cat")).toBe("ok");
  });

  test.each([
    ["hourglass", 8],
    ["letter-auction", 12],
  ] as const)("past the seats of %s, people watch", (game, seats) => {
    const room = testRoom(game, "B C D E F G H I J K L M N");
    expect(room.view.next.players).toHaveLength(seats);
    expect(room.host({ type: "wish", person: room.idOf("N"), wish: "play" })).toBe("table-full");
    expect(room.host({ type: "add-bot", level: "easy" })).toBe("table-full");
  });

  test("a full gallery refuses a spectator, until one of them is away", () => {
    const room = testRoom("hourglass", "(Ben)");
    const watch = { wish: "watch", mostSpectators: 1 } as const;
    expect(room.join("Cat", watch)).toBe("room-full");
    room.lose(BEN);
    expect([room.join("Cat", watch), room.person(BEN)]).toEqual(["ok", undefined]);
  });
});

describe("a player on another device", () => {
  function claimed() {
    const room = testRoom("hourglass", "Ben").start();
    room.drop(BEN);
    room.feed({ type: "claim", name: "ben", number: 42, tokenHash: "new" });
    return room;
  }
  const answer = (approve: boolean, number = 42) =>
    ({ type: "answer-claim", person: BEN, number, approve }) as const;

  test("keeps their seat once the host approves, and the old token stops working", () => {
    const room = claimed();
    expect([room.view.claims, room.person(BEN)?.tokenHash]).toEqual([
      [{ person: BEN, number: 42 }],
      "secret-hash-Ben",
    ]);
    expect(room.host(answer(true))).toBe("ok");
    expect([room.view.claims, room.person(BEN)?.tokenHash, room.seats]).toEqual([[], "new", "Ann Ben"]);
    expect(room.chat).toEqual(["Ben has moved to another device."]);
  });

  test("gets nothing when the host says no", () => {
    const room = claimed();
    room.host(answer(false));
    expect([room.host(answer(true)), room.person(BEN)?.tokenHash]).toEqual([
      "no-such-claim",
      "secret-hash-Ben",
    ]);
  });

  test("cannot slip in under the approval of an earlier request", () => {
    const room = claimed();
    room.feed({ type: "claim", name: "Ben", number: 77, tokenHash: "stranger" });
    expect(room.host(answer(true))).toBe("no-such-claim");
  });

  test("cannot take over from somebody who is connected, or from a bot", () => {
    const room = claimed();
    room.connect(BEN);
    expect(room.host(answer(true))).toBe("still-connected");
    const claim = (name: string) =>
      testRoom("hourglass", "bot").feed({ type: "claim", name, number: 1, tokenHash: "x" });
    expect(["Ann", "Audio", "Zed"].map(claim)).toEqual([
      "still-connected",
      "no-such-person",
      "no-such-person",
    ]);
  });
});

describe("chat", () => {
  test("keeps the latest 60 lines, from players and spectators", () => {
    const room = testRoom("hourglass", "(Ben)");
    for (let line = 1; line <= 70; line++) room.send(BEN, { type: "chat", text: `<i>${line}` });
    expect([room.chat.length, room.chat[0], room.chat.at(-1)]).toEqual([60, "Ben: <i>11", "Ben: <i>70"]);
  });

  test("shows the same reaction twice as two", () => {
    const room = testRoom("hourglass", "Ben");
    room.send(BEN, { type: "react", emoji: "👏" });
    room.send(BEN, { type: "react", emoji: "👏" });
    expect(room.view.reaction).toEqual({ id: 2, by: BEN, emoji: "👏" });
  });

  test("can be switched off, which leaves the room's notices", () => {
    const room = testRoom("hourglass", "Ben");
    room.host({ type: "switch", name: "talk", on: false });
    expect(room.send(BEN, { type: "chat", text: "hi" })).toBe("talk-off");
    expect(room.send(BEN, { type: "react", emoji: "👏" })).toBe("talk-off");
    room.host({ type: "remove", person: BEN });
    expect(room.chat).toEqual(["Ann removed Ben."]);
  });
});
