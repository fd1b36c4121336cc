// Data that an earlier version stored. If a change breaks these, migrate the data: do not make them again.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NO_CROWD, randomFrom, replay } from "@going-once/rules";
import { describe, expect, test } from "vitest";
import { restoreRoom } from "../../apps/server/src/rooms/log/restore.ts";
import { MIGRATIONS } from "../../apps/server/src/storage/sqlite/schema.ts";
import { fakeClock } from "../../apps/server/test/testing/fake-clock.ts";
import { startTestServer } from "../../apps/server/test/testing/test-server.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { isOver, playUntil } from "./testing/play.ts";
import { copyOfSqlite } from "./testing/sqlite-copy.ts";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

describe.each(MIGRATIONS.map((_, index) => `format-${index + 1}`))("%s", (format) => {
  const folder = fileURLToPath(new URL(`fixtures/${format}`, import.meta.url));
  const { madeAt, rooms } = readJson(folder, "expected.json");

  const open = (how) => startTestServer({ data: copyOfSqlite(folder, how), clock: fakeClock(madeAt) });

  describe.each([
    ["its snapshot", true],
    ["its log alone", false],
  ])("from %s", (_, snapshots) => {
    test.each(rooms)("$name opens whole, and plays on to a tally", async ({ code, people: expected }) => {
      const server = await open({ snapshots });
      const people = [];
      for (const { token } of expected) people.push(await server.connect(code, token));
      // A later version may add fields.
      expect(people.map(({ seen }) => seen)).toMatchObject(expected.map(({ sees }) => sees));
      expect(people.map(({ session }) => session.snapshot.crowd)).toMatchObject(
        expected.map(({ crowd = NO_CROWD }) => crowd),
      );

      const host = people.find(({ id, seen }) => id === seen.roster.host);
      const { wordList, match, next, phase, game } = host.seen.room;
      expect(unwrap(await host.session.ask({ type: "word", word: "zorp" })).listed).toBe(wordList !== null);
      if (match?.paused) await host.send({ type: "pause", match: match.number, paused: false });
      if (phase !== "playing") {
        if (game === "letter-auction")
          await host.send({ type: "options", game, changes: { tiles: 10, lotSize: 5 } });
        expect(await host.send({ type: "start", match: next.number })).toBe("ok");
      }
      await playUntil(server, people, randomFrom(code), isOver);
      const { review, tally } = host.seen.room.match;
      expect(unwrap(replay(unwrap(await server.api.game(review)))).tally).toEqual(tally);
    });
  });

  test("a snapshot gives the room that its log does", async () => {
    const { store } = await open();
    const bare = { readSnapshot: async () => null, readLog: (...given) => store.readLog(...given) };
    const restore = async (store, code) => {
      const { room, length, isMigrated } = unwrap(await restoreRoom({ store, log: console }, code));
      return JSON.parse(JSON.stringify({ room, length, isMigrated }));
    };
    for (const { code } of rooms) expect(await restore(store, code)).toEqual(await restore(bare, code));
  });

  test.each(readdirSync(join(folder, "games")))(
    "%s replays, and is still served for its review",
    async (name) => {
      const record = readJson(folder, "games", name);
      expect(unwrap(replay(record)).tally.scores).toEqual(record.scores);
      const server = await open();
      expect(unwrap(await server.api.game(record.id))).toMatchObject(record);
      expect((await fetch(`${server.url}api/games/${record.id}/analysis`)).status).toBe(200);
    },
  );
});
