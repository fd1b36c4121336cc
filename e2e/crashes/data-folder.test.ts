import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Api } from "@going-once/client";
import Database from "libsql";
import { expect, test } from "vitest";
import { Audit } from "../support/audit.ts";
import { call, scratchFolder } from "../support/command.ts";
import { acknowledged, eventually, finishGames, seatTables } from "../support/players.ts";
import { serveFolder, serving } from "./serving.ts";

const refusal = (cause) => ({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
const backUp = (data, file) => call(["backup", file, "--data", data]);

test("a second server on one data folder says so and exits, and the first carries on", async () => {
  const data = scratchFolder();
  const first = await serveFolder(data);
  expect(await call(serving(data))).toEqual(refusal(`Another Going Once server is using ${data}`));
  expect((await new Api(first.url).openRoom({ game: "hourglass", name: "Ann" })).ok).toBe(true);
});

test("the command refuses a database from a newer version, and leaves it as it was", async () => {
  const data = scratchFolder();
  await (await serveFolder(data)).stop("SIGTERM");
  const file = join(data, "going-once.db");
  new Database(file).exec("PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)");
  const bytes = readFileSync(file);
  expect(await call(serving(data))).toEqual(refusal("a newer Going Once (format 999"));
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test("a backup made during play has all that came before it, and its games are finished after a restore", async () => {
  const [data, restored, file] = [scratchFolder(), scratchFolder(), join(scratchFolder(), "backup.db")];
  const server = await serveFolder(data);
  const players = (await seatTables(server.url, 4, { seed: "backup" })).flat();
  for (const player of players) player.play(60);
  await eventually(() => acknowledged(players)).toBeGreaterThan(100);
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
  await eventually(() => players.some(({ isOnline }) => isOnline)).toBe(false);
  await serveFolder(restored, { port: server.port });
  await eventually(() => players.every(({ isOnline }) => isOnline)).toBe(true);
  await finishGames(players);
  await audit.checkViews();
  expect(await audit.checkGames(new Api(server.url))).toBeGreaterThanOrEqual(4);
});

test("a backup that cannot be made says why, and leaves nothing behind", async () => {
  const [data, target] = [scratchFolder(), scratchFolder()];
  const taken = join(target, "taken.db");
  expect(await backUp(data, taken)).toEqual(refusal("no Going Once database"));
  await serveFolder(data);
  writeFileSync(taken, "last week's");
  expect(await backUp(data, taken)).toEqual(refusal("already exists"));
  expect(await backUp(data, join(target, "absent", "backup.db"))).toEqual(refusal("could not be written"));
  expect([readdirSync(target), readFileSync(taken, "utf8")]).toEqual([["taken.db"], "last week's"]);
});
