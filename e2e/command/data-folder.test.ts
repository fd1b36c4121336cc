import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { hostOn } from "../testing/autoplayers/autoplayer.ts";
import { argsOf, call, expectOneLine, healthOf, serve } from "../testing/servers/command.ts";

/** Root can write to anything, until it gives up that power. */
const BOUND_BY_MODES =
  process.getuid() === 0
    ? {
        through: ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"],
      }
    : {};

function otherProgramOn(data) {
  const db = new Database(join(data, "going-once.db"));
  onTestFinished(() => db.close());
  return db;
}

test("a second server on one data folder says so and exits, and the first carries on", async () => {
  const data = scratchFolder();
  const first = await serve({ data });
  expectOneLine(await call(argsOf({ data })), 2, `Another Going Once server is using ${data}`);
  expect((await first.api.openRoom({ game: "hourglass", name: "Ann" })).ok).toBe(true);
});

test("the command refuses a database from a newer version, and leaves it as it was", async () => {
  const data = scratchFolder();
  await (await serve({ data })).stop("SIGTERM");
  const file = join(data, "going-once.db");
  new Database(file).exec("PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)");
  const bytes = readFileSync(file);
  expectOneLine(await call(argsOf({ data })), 2, "a newer Going Once (format 999");
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test("a file or folder that is read-only is named, and once it can be written the rooms are there", async () => {
  const data = scratchFolder();
  const killed = await serve({ data });
  const { code } = unwrap(await killed.api.openRoom({ game: "hourglass", name: "Ann" }));
  await killed.stop("SIGKILL");
  for (const name of ["going-once.db", "going-once.db-wal", "going-once.db-shm", "lock", ""]) {
    const path = join(data, name);
    const { mode } = statSync(path);
    chmodSync(path, mode & 0o555);
    const ran = await call(argsOf({ data }), BOUND_BY_MODES);
    expectOneLine(ran, 2, `cannot be written (EACCES: permission denied, access '${path}')`);
    chmodSync(path, mode);
  }
  unwrap(await (await serve({ data }, BOUND_BY_MODES)).api.join(code, { name: "Bo" }));
});

test("a move waits for another program's lock, and the server answers meanwhile", async () => {
  const data = scratchFolder();
  const { url } = await serve({ data });
  const [host, db] = [await hostOn(url), otherProgramOn(data)];
  db.exec("BEGIN IMMEDIATE");
  const sent = host.send({ type: "chat", text: "in good time" });
  // Long enough for the move to meet the lock.
  await sleep(200);
  expect((await fetch(`${url}api/site`)).status).toBe(200);
  expect(host.unanswered).toHaveLength(1);
  db.exec("COMMIT");
  expect(await sent).toBe("ok");
});

test("a lock that lasts is a 503, and a move that is acknowledged after it is in the file", async () => {
  const data = scratchFolder();
  const running = await serve({ data });
  const [host, db] = [await hostOn(running.url), otherProgramOn(data)];
  db.exec("BEGIN IMMEDIATE");
  const [outcome, { status, headers }] = await Promise.all([
    host.send({ type: "chat", text: "too soon" }),
    fetch(`${running.url}healthz`),
  ]);
  expect([outcome, status, headers.get("retry-after")]).toEqual(["storage-failed", 503, "1"]);
  db.exec("COMMIT");
  expect(await host.send({ type: "chat", text: "afterwards" })).toBe("ok");
  const stored = (text) => db.prepare("SELECT 1 FROM log WHERE instr(body, ?)").all([text]).length;
  expect([stored("too soon"), stored("afterwards")]).toEqual([0, 1]);
  expect(await healthOf(running)).toBe(200);
});
