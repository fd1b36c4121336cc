import { describe, expect, test } from "vitest";
import { ANN, BEN, testRoom } from "../testing/test-room.ts";

test.each([
  ["Ben [TV]", true, 6000],
  ["Ben [TV]", undefined, 0],
  ["Ben", true, 0],
])("with %s, and an introduction asked for (%s), the game's clock waits %i ms", (guests, introduce, wait) => {
  const room = testRoom("hourglass", guests);
  room.host({ type: "start", match: 1, introduce });
  expect(room.view.match.clock).toEqual({ time: 0, since: room.now + wait });
});

describe("the finale", () => {
  const played = () => testRoom("letter-auction", "Ben").playFor(ANN);

  test("is timed from the moment that the game ends", () => {
    const room = played();
    const ended = room.now;
    room.wait(5000);
    expect(room.view.match.finaleSince).toBe(ended);
  });

  test("is skipped by the host for everyone, once", () => {
    const room = played();
    const skip = { type: "skip-finale", match: 1 } as const;
    expect([room.send(BEN, skip), room.host(skip), room.host(skip)]).toEqual([
      "host-only",
      "ok",
      "no-change",
    ]);
    expect(room.view.match.finaleSince).toBeNull();
  });

  test("is not played for a game that was ended early", () => {
    const room = testRoom("hourglass", "Ben").start();
    room.host({ type: "end", match: 1 });
    expect(room.view.match.finaleSince).toBeNull();
  });

  test("of the next game is not touched by a late skip", () => {
    const room = played().playFor(ANN);
    expect(room.host({ type: "skip-finale", match: 1 })).toBe("no-game");
  });
});

test("a room has sound from a TV only while one that plays it is connected", () => {
  const room = testRoom("hourglass", "[TV] [Other]");
  const [TV, OTHER] = [2, 3];
  const heard = [
    () => room.send(TV, { type: "sound", on: true }),
    () => room.drop(TV),
    () => room.connect(TV),
    () => room.send(OTHER, { type: "sound", on: false }),
    () => room.send(TV, { type: "sound", on: false }),
  ].map((step) => {
    step();
    return room.view.tvSound;
  });
  expect(heard).toEqual([true, false, true, true, false]);
});
