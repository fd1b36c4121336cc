import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { MIGRATIONS, migrate } from "../../apps/server/src/storage/postgres/schema.ts";
import { CLAIM_ROOM, COMMIT_CROWD } from "../../apps/server/src/storage/postgres/statements.ts";
import { openPostgresStore } from "../../apps/server/src/storage/postgres/store.ts";
import { storeSuite } from "../../apps/server/src/storage/testing/store-suite.ts";
import { eventually } from "../testing/eventually.ts";
import { startProxy } from "../testing/servers/proxy.ts";
import { execute, select, usePostgres } from "./testing/services.ts";

const postgres = usePostgres();
const move = { code: "A", epoch: 1, at: 10, length: 1, entries: ["a secret move"] };

async function open(url) {
  const store = await openPostgresStore(url);
  onTestFinished(() => store.close());
  return store;
}

async function withRoom(url) {
  const store = await open(url);
  await store.createRoom("A", 1, ["open"]);
  await store.claimRoom("A", 0, "first");
  return store;
}

async function session(url) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

storeSuite(() => {
  const url = postgres.newDatabase();
  return () => openPostgresStore(url);
});

describe("migrations", () => {
  test("processes that start at once set up an empty database once", async () => {
    const url = postgres.newDatabase();
    await Promise.all(Array.from({ length: 8 }, () => open(url)));
    expect(select(url, "TABLE going_once_format")).toEqual([{ format: MIGRATIONS.length }]);
    expect(select(url, "TABLE word_list_total")).toEqual([{ bytes: 0 }]);
  });

  test("a later format keeps the rooms, and the release before it plays on but cannot start", async () => {
    const url = postgres.newDatabase();
    const store = await withRoom(url);
    await migrate(await session(url), "here", [...MIGRATIONS, "ALTER TABLE rooms ADD note text;"]);
    expect(await store.commit(move)).toBe(true);
    await expect(openPostgresStore(url)).rejects.toThrow(/written by a newer Going Once .* It is untouched/);
    expect(select(url, "TABLE going_once_format")).toEqual([{ format: MIGRATIONS.length + 1 }]);
    expect(await store.readLog("A", 0)).toHaveLength(2);
  });

  test("one that fails half way leaves the database as it was", async () => {
    const url = postgres.newDatabase();
    execute(url, "CREATE TABLE games (theirs text)");
    await expect(openPostgresStore(url)).rejects.toThrow('"games" already exists');
    execute(url, "DROP TABLE games");
    expect(await (await withRoom(url)).commit(move)).toBe(true);
  });

  test("a database that cannot hold every name is refused", async () => {
    const url = postgres.newDatabase("ENCODING LATIN1 TEMPLATE template0");
    await expect(openPostgresStore(url)).rejects.toThrow("Create it as UTF8");
  });
});

describe("several processes", () => {
  test("a commit whose answer is lost gives up the room, and never says that nothing was written", async () => {
    const url = postgres.newDatabase();
    const proxy = await startProxy(url);
    onTestFinished(proxy.stop);
    const [store, other] = [await withRoom(proxy.url), await open(url)];
    proxy.each((link) => link.down.stall());
    const committed = store.commit(move);
    await eventually(() => other.readLog("A", 1)).toHaveLength(1);
    // A process that has stopped listening holds no lock.
    expect(await other.claimRoom("A", 1, "second")).toBe(true);
    proxy.each((link) => link.cut());
    expect(await committed).toBe(false);
  });

  test("a commit that waits behind a claim is refused", async () => {
    const url = postgres.newDatabase();
    const [store, rival] = [await withRoom(url), await session(url)];
    await rival.query("BEGIN; UPDATE rooms SET epoch = 2, claimed_epoch = 2");
    const committed = store.commit(move);
    await eventually(() => select(url, "SELECT pid FROM pg_locks WHERE NOT granted")).toHaveLength(1);
    await rival.query("COMMIT");
    expect(await committed).toBe(false);
    expect(await store.readLog("A", 1)).toEqual([]);
  });

  test("a claim waits for the crowd's write, and a player's commit does not", async () => {
    const url = postgres.newDatabase();
    const [store, slow] = [await withRoom(url), await session(url)];
    await slow.query("BEGIN");
    await slow.query(COMMIT_CROWD, ["A", 1, JSON.stringify([{ person: 1, body: "backed" }]), []]);
    expect(await store.commit(move)).toBe(true);
    const claimed = store.claimRoom("A", 1, "second");
    await eventually(() => select(url, "SELECT pid FROM pg_locks WHERE NOT granted")).toHaveLength(1);
    await slow.query("COMMIT");
    expect([await claimed, await store.readCrowd("A")]).toEqual([true, [{ person: 1, body: "backed" }]]);
  });

  test("the crowd's write is refused when it waits behind a claim", async () => {
    const url = postgres.newDatabase();
    const [store, rival] = [await withRoom(url), await session(url)];
    await rival.query("BEGIN");
    await rival.query(CLAIM_ROOM, ["second", "A", 1]);
    const written = store.commitCrowd({ code: "A", epoch: 1, rows: [{ person: 1, body: "" }], removed: [] });
    await eventually(() => select(url, "SELECT pid FROM pg_locks WHERE NOT granted")).toHaveLength(1);
    await rival.query("COMMIT");
    expect([await written, await store.readCrowd("A")]).toEqual([false, []]);
  });

  test("a process can tell which of its rooms have moved or expired", async () => {
    const store = await withRoom(postgres.newDatabase());
    const held = new Map(Object.entries({ A: "first", GONE: "old" }));
    expect(await store.findMoved(held)).toEqual(["old"]);
    await store.claimRoom("A", 1, "second");
    expect(await store.findMoved(held)).toEqual(["first", "old"]);
  });

  test("uploads at the same moment keep to the limit, and an expired list frees its space", async () => {
    const store = await open(postgres.newDatabase());
    const upload = (ids) => Promise.all([...ids].map((id) => store.saveWordList(id, "GAVEL", 1, 15)));
    expect(await upload("aaaa")).toEqual([true, true, true, true]);
    expect((await upload("bcdefg")).filter(Boolean)).toHaveLength(2);
    await store.expire({ rooms: 0, games: 0, unusedLists: 2 });
    expect((await upload("hijkl")).filter(Boolean)).toHaveLength(3);
  });
});

test("an error does not quote the move", async () => {
  const url = postgres.newDatabase();
  const store = await withRoom(url);
  execute(url, "ALTER TABLE log ADD CHECK (place = 0)");
  const error = await store.commit(move).catch((thrown) => thrown);
  expect(error.message).toContain("violates check constraint");
  expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain("secret");
});

test("while the database is down a commit is refused, and afterwards the same store works", async () => {
  const store = await withRoom(postgres.newDatabase());
  await postgres.stop();
  await expect(store.check()).rejects.toThrow("PostgreSQL");
  await expect(store.commit(move)).rejects.toThrow("PostgreSQL cannot be reached");
  await postgres.start();
  expect(await store.commit(move)).toBe(true);
});
