import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { type Random, randomFrom } from "../core/random.ts";
import { GAME_IDS } from "../games/ids.ts";
import { GAMES } from "../games/registry.ts";
import { makeRecordFile, replay } from "../record/record.ts";
import { throughJson } from "../testing/test-game.ts";
import { roomDeadline } from "./apply.ts";
import { briefingDue } from "./match/briefing.ts";
import { gameTimeAt } from "./match/clock.ts";
import { recordOf } from "./match/match.ts";
import type { Room } from "./model/state.ts";
import { isOnlineHuman, personOf, roleOf, runningMatch, seatOf } from "./people/people.ts";
import { makeStoredRoom, openStoredRoom } from "./stored/stored-room.ts";
import { doAnything } from "./testing/random-inputs.ts";
import { type TestRoom, testRoom } from "./testing/test-room.ts";
import { differsOnlyInPlay, personView, roomView, tableOf } from "./views.ts";

/** Something happens, and then the server's timer fires for whatever is due. */
function step(room: TestRoom, dice: Random) {
  doAnything(room, dice);
  for (let fired = 0; (roomDeadline(room.room) ?? Number.POSITIVE_INFINITY) <= room.now; fired++) {
    if (fired > 100) throw new Error("Timeouts do not move the deadline");
    room.timeOut();
  }
}

/** Checks every step of many rooms. An input that throws, or changes the frozen room, fails it too. */
function forRandomRooms(check: (room: TestRoom, before: Room) => void, prepare = (_: TestRoom) => {}) {
  const guests = fc.constantFrom("Ben", "Ben Cat", "Ben Cat (Dev)", "bot (Cat) [TV]");
  const holds = fc.property(fc.constantFrom(...GAME_IDS), guests, fc.nat(), (game, others, seed) => {
    const [room, dice] = [testRoom(game, others), randomFrom(`${seed}`)];
    // Then the clocks play on alone, or the host ends the game, so that more games reach each end.
    for (let steps = 0; steps < 300 || (steps < 400 && roomDeadline(room.room) !== null); steps++) {
      const before = room.room;
      prepare(room);
      if (steps < 300) step(room, dice);
      else if (seed % 3 > 0 || !runningMatch(before)) room.timeOut();
      else room.host({ type: "end", match: room.match });
      check(room, before);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: inject("full") ? 40 : 10, endOnFailure: true });
}

test("no table is stuck: with clocks on, a deadline runs, or somebody who is here is awaited", () => {
  forRandomRooms(({ room }) => {
    const match = runningMatch(room);
    if (!match || match.paused || !room.people.some(isOnlineHuman)) return;
    if (match.briefing) return expect(briefingDue(room)).toBeGreaterThan(room.at);
    // Whoever holds the clock is here to let it go.
    if (match.heldBy !== null) return expect(personOf(room, match.heldBy)?.offlineSince).toBeNull();
    const game = GAMES[match.header.game];
    const state = room.play?.state;
    const now = gameTimeAt(match.clock, room.at);
    const isAwaited = match.participants.seats.some(
      (presence, seat) =>
        ["here", "bot"].includes(presence) && game.awaits(game.table(state), game.hand(state, seat), now),
    );
    const hasSeller = room.people.some(({ id, away }) => id === match.roles.auctioneer && !away);
    const hasClocks = (match.header.options as { clock: string }).clock !== "none";
    const humans = room.people.filter(
      ({ id, kind }) => kind === "human" && (seatOf(match, id) ?? roleOf(match, id)) !== null,
    );
    if (humans.length > 0 && !humans.some(isOnlineHuman)) return expect(match.clock.since).toBeNull();
    expect(match.clock.since).not.toBeNull();
    expect(!hasClocks || game.deadline(state) !== null || isAwaited || hasSeller).toBe(true);
  });
});

test("nobody holds two seats or a taken name, and the host and every role holder are human", () => {
  forRandomRooms((driver) => {
    const { host, nextRoles, asked, match, people } = driver.room;
    const seated = (match?.seats ?? []).flatMap(({ people, reservedFor }) => [...people, ...reservedFor]);
    const names = people.filter(({ kind }) => kind !== "screen").map(({ name }) => name);
    const officers = [host, ...[nextRoles, asked, match?.roles ?? {}].flatMap(Object.values)].filter(
      (id) => typeof id === "number",
    );
    expect([new Set(seated).size, new Set(names).size]).toEqual([seated.length, names.length]);
    expect(
      seated.every((id) => driver.person(id)) && officers.every((id) => driver.person(id)?.kind === "human"),
    ).toBe(true);
  });
});

test("no view holds a token's hash or the seed", () => {
  forRandomRooms((driver) => {
    const { people } = driver.room;
    const views = [
      driver.view,
      tableOf(driver.room),
      people.map(personView),
      people.map(({ id }) => driver.hand(id)),
    ];
    expect(JSON.stringify(views)).not.toContain("secret-");
  });
});

test("a room that differs only in play has the same view", () => {
  forRandomRooms(({ room }, before) => {
    if (differsOnlyInPlay(before, room))
      expect(JSON.stringify(roomView(room))).toBe(JSON.stringify(roomView(before)));
  });
});

test("a room that is saved and loaded at every step ends the same", () => {
  const ending = (prepare?: (room: TestRoom) => void) => {
    const rooms = new Set<TestRoom>();
    forRandomRooms((room) => rooms.add(room), prepare);
    return [...rooms].map(({ room }) => room);
  };
  const reload = (room: TestRoom) => {
    room.room = openStoredRoom(throughJson(makeStoredRoom(room.room))).value;
  };
  expect(ending(reload)).toEqual(ending());
});

test("every game's record replays to its tally", () => {
  const ends = new Set();
  forRandomRooms(({ room }, before) => {
    if (!room.match?.tally || !runningMatch(before)) return;
    ends.add(`${room.game} ${room.match.tally.early}`);
    expect(replay(throughJson(makeRecordFile(recordOf(room))))).toMatchObject({
      value: { tally: room.match.tally },
    });
  });
  expect([...ends].sort()).toEqual(GAME_IDS.flatMap((game) => [`${game} false`, `${game} true`]).sort());
});
