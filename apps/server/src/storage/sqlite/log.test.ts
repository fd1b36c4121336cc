import { randomFrom } from "@going-once/rules";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { newFolder } from "../testing/folder.ts";
import { databaseIn } from "./data-folder.ts";
import { MARK_EVERY } from "./log.ts";
import { openSqliteStore } from "./store.ts";

const bodies = async (store, code, skip = 0) => (await store.readLog(code, skip)).map(({ body }) => body);

function opened(folder) {
  const store = openSqliteStore(folder);
  onTestFinished(() => store.close().catch(() => {}));
  return store;
}

test("logs stay whole through marks, claims, failed commits, expiry and restarts, in any order", async () => {
  const random = randomFrom("logs");
  const folder = newFolder();
  const rooms = new Map();
  let store = opened(folder);
  let written = 0;
  const fresh = (most) => Array.from({ length: 1 + random.below(most) }, () => `entry ${++written}`);

  async function write(code, at) {
    const room = rooms.get(code);
    const entries = fresh(random.below(4) === 0 ? 400 : 3);
    if (!room) {
      expect(await store.createRoom(code, at, entries)).toBe(true);
      return rooms.set(code, { epoch: 0, at, log: entries });
    }
    expect(await store.createRoom(code, at, ["again"])).toBe(false);
    const commit = { code, epoch: room.epoch, at, length: room.log.length, entries };
    const twice = { id: "twice", record: "", wordList: null };
    if (random.below(20) === 0)
      await expect(store.commit({ ...commit, games: [twice, twice] })).rejects.toThrow();
    expect(await store.commit({ ...commit, epoch: room.epoch - 1 })).toBe(false);
    expect(await store.commit(commit)).toBe(true);
    room.log.push(...entries);
    room.at = at;
  }

  for (let at = 1; written < 4 * MARK_EVERY; at++) {
    const codes = [..."ABCDEFGH"].filter(() => random.below(3) === 0);
    await Promise.all(codes.map((code) => write(code, at)));
    for (const [code, room] of rooms)
      if (random.below(10) === 0) expect(await store.claimRoom(code, room.epoch++, "next")).toBe(true);
    // Expiry marks too, so it waits until the log has had to mark by itself.
    if (written > 2.5 * MARK_EVERY && random.below(10) === 0) {
      await store.expire({ rooms: at - 4, games: 0, unusedLists: 0 });
      for (const [code, room] of rooms) if (room.at < at - 4) rooms.delete(code);
    }
    if (random.below(25) > 0) continue;
    await store.close();
    store = opened(folder);
    for (const [code, { log }] of rooms)
      expect(await bodies(store, code, Math.max(0, log.length - 50))).toEqual(log.slice(-50));
  }

  for (const [code, { log }] of rooms) expect(await bodies(store, code)).toEqual(log);
  const [{ count }] = new Database(databaseIn(folder)).prepare("SELECT count(*) AS count FROM log").all();
  expect(count, "an expired room leaves no entry").toBe([...rooms.values()].flatMap(({ log }) => log).length);
});

test("the log marks its ends by itself, so that opening it reads a bounded tail", async () => {
  const folder = newFolder();
  const store = opened(folder);
  await store.createRoom("A", 1, Array(MARK_EVERY).fill("entry"));
  await store.createRoom("B", 1, ["open"]);
  expect(new Database(databaseIn(folder)).prepare("SELECT code, last_entry FROM rooms").all()).toEqual([
    { code: "A", last_entry: MARK_EVERY },
    { code: "B", last_entry: null },
  ]);
});

test.each([
  ["back to itself", "id"],
  ["to another room's entry", "(SELECT id FROM log WHERE room = 'B')"],
])("a damaged link %s ends the reading, and that room's expiry spares the other", async (_, link) => {
  const folder = newFolder();
  const store = opened(folder);
  await store.createRoom("B", 9, ["other"]);
  await store.createRoom("A", 1, ["open", "one", "two"]);
  new Database(databaseIn(folder)).exec(`UPDATE log SET previous = ${link} WHERE body = 'one'`);
  expect(await bodies(store, "A")).toEqual(["one", "two"]);
  await store.expire({ rooms: 5, games: 0, unusedLists: 0 });
  expect(await bodies(store, "B")).toEqual(["other"]);
});
