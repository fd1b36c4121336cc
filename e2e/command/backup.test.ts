import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import { Audit } from "../testing/autoplayers/audit.ts";
import {
  finishGames,
  HIGH_LIMITS,
  playUntilAcknowledged,
  seatTables,
  untilAllAreOffline,
} from "../testing/autoplayers/tables.ts";
import { eventually } from "../testing/eventually.ts";
import { call, expectOneLine, serve } from "../testing/servers/command.ts";
import { freePort } from "../testing/servers/ports.ts";

const backUp = (data, file) => call(["backup", file, "--data", data]);

test("a backup made during play has all that came before it, and its games are finished after a restore", async () => {
  const [data, restored, file] = [scratchFolder(), scratchFolder(), join(scratchFolder(), "backup.db")];
  const server = await serve({ data, port: await freePort(), limit: HIGH_LIMITS });
  const players = (await seatTables(server.url, 4, { seed: "backup" })).flat();
  await playUntilAcknowledged(players, 100, 60);
  const live = new Audit(data, players);
  const before = players.map(({ code }) => live.read(code).inputs.length);
  expect(await backUp(data, file)).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(statSync(file).mode & 0o077).toBe(0);
  await server.stop("SIGKILL");

  copyFileSync(file, join(restored, "going-once.db"));
  const audit = new Audit(restored, players);
  for (const [index, { code }] of players.entries()) {
    const { inputs } = audit.read(code);
    expect(inputs.length).toBeGreaterThanOrEqual(before[index]);
    expect(inputs).toEqual(live.read(code).inputs.slice(0, inputs.length));
  }
  await untilAllAreOffline(players);
  await serve({ ...server.flags, data: restored });
  await eventually(() => players.every(({ isOnline }) => isOnline)).toBe(true);
  await finishGames(players);
  await audit.checkViews();
  expect(await audit.checkGames(server.api)).toBeGreaterThanOrEqual(4);
});

test("a backup that cannot be made says why, and leaves nothing behind", async () => {
  const [data, target] = [scratchFolder(), scratchFolder()];
  const taken = join(target, "taken.db");
  expectOneLine(await backUp(data, taken), 2, "no Going Once database");
  await serve({ data });
  writeFileSync(taken, "last week's");
  expectOneLine(await backUp(data, taken), 2, "already exists");
  expectOneLine(await backUp(data, join(target, "absent", "backup.db")), 2, "could not be written");
  expect([readdirSync(target), readFileSync(taken, "utf8")]).toEqual([["taken.db"], "last week's"]);
});

test("--data counts before the command too, and a site on PostgreSQL is sent to pg_dump", async () => {
  const [data, file] = [scratchFolder(), join(scratchFolder(), "backup.db")];
  await serve({ data });
  const args = ["--data", data, "backup", file];
  const env = { GOING_ONCE_DATABASE_URL: "postgres://127.0.0.1/games" };
  expectOneLine(await call(args, { env }), 2, "pg_dump");
  const ran = await call(args, { env: { GOING_ONCE_DATA: scratchFolder(), PORT: "80" } });
  expect(ran).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(statSync(file).size).toBeGreaterThan(0);
});
