import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "@going-once/client";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { call, freePort, serve } from "../support/command.ts";
import { eventually, Player, unwrap } from "../support/players.ts";
import { joinOn, openPage } from "./testing/browser.ts";
import { PASSWORD, select, startNginx, startRedis, usePostgres } from "./testing/services.ts";
import { openSite, UNSUSPECTING } from "./testing/site.ts";

const postgres = usePostgres();
const LOCAL = ["--host", "127.0.0.1", "--port", 0];
const namesSeenBy = ({ seen }) => seen.roster.people.map(({ name }) => name);

test("any link works through any process, under a sub-path too, and sockets go to the room's own", async () => {
  const site = await openSite(postgres, { path: "/games" });
  for (const owner of [0, 1]) {
    const host = await site.roomOn(owner);
    const { api } = site.processes[1 - owner];
    expect(unwrap(await api.room(host.code))).toMatchObject({ host: "Ann", phase: "lobby" });
    const { token } = unwrap(await api.join(host.code, { name: "Bo" }));
    expect(await api.join(host.code, { name: "Bo" })).toMatchObject({ code: "name-taken" });
    const { publicAddress } = unwrap(await api.connect(host.code, token)).reservation.room;
    expect(`http://${publicAddress}`).toBe(`${site.url}p/${owner + 1}`);
    expect(namesSeenBy(await site.connect(host.code, token))).toEqual(["Ann", "Bo"]);
  }
  expect(Object.values(site.epochs())).toEqual([1, 1]);
  site.checkLogs();
});

test("a word list of over a megabyte passes nginx, and reaches a room in either process", async () => {
  const site = await openSite(postgres);
  const letters = (n) =>
    [...n.toString(26)].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26)));
  const words = Array.from({ length: 26 ** 2 }, (_, n) => `AUCTIONEERING${letters(n).join("")}\n`);
  const file = new Blob([words.join("").repeat(100)]);
  expect(file.size).toBeGreaterThan(2 ** 20);
  for (const owner of [0, 1]) {
    const { code, token, session } = await site.roomOn(owner);
    unwrap(await site.api.putWordList(code, token, file, { mode: "add", name: "Ours", preview: false }));
    expect(unwrap(await session.ask({ type: "word", word: "AUCTIONEERINGZZ" })).listed).toBe(true);
  }
});

test("processes that are asked for a room at the same moment agree on one owner", async () => {
  const site = await openSite(postgres);
  for (let round = 0; round < 10; round++) {
    const { code } = unwrap(await site.api.openRoom({ game: "hourglass", name: "Ann" }));
    const names = ["Bo", "Cy", "Di", "Ed"];
    const joins = names.map((name, index) => site.processes[index % 2].api.join(code, { name }));
    for (const { token } of (await Promise.all(joins)).map(unwrap))
      expect(site.audit.admits(code, token)).toBe(true);
    expect(site.epochs()[code]).toBe(1);
  }
});

test("a join that was stored just as its process died is not made twice, nor refused", async () => {
  const site = await openSite(postgres);
  const host = await site.roomOn(0);
  const blocker = new pg.Client(site.database);
  await blocker.connect();
  onTestFinished(() => blocker.end());

  await blocker.query("BEGIN; SELECT FROM rooms FOR UPDATE");
  const joined = site.processes[1].api.join(host.code, { name: "Bo" });
  await eventually(() => select(site.database, "SELECT pid FROM pg_locks WHERE NOT granted")).toHaveLength(1);
  await site.processes[0].stop("SIGKILL");
  await blocker.query("COMMIT");

  const bo = await site.connect(host.code, unwrap(await joined).token);
  expect(namesSeenBy(bo)).toEqual(["Ann", "Bo"]);
  site.checkLogs();
});

test("with no proxy, a page from one process plays in a room of another", async () => {
  const shared = ["--database-url", postgres.newDatabase(), "--redis-url", (await startRedis()).url];
  const [first, second] = await Promise.all([serve([...LOCAL, ...shared]), serve([...LOCAL, ...shared])]);
  const { code, token } = unwrap(await new Api(first.url).openRoom({ game: "hourglass", name: "Ann" }));
  const host = new Player({ url: first.url, code, token });
  onTestFinished(() => host.session.close());
  await eventually(() => host.isOnline).toBe(true);

  const { page, noted } = await openPage();
  await joinOn(page, `${second.url}r/${code}`, "Bo");
  await eventually(() => host.seen.roster.people.map(({ online }) => online)).toEqual([true, true]);
  expect(noted.failures).toEqual([]);
});

test("the same nginx config serves a lone process, keeps its quiet socket open, and hides its metrics", async () => {
  const front = await freePort();
  const url = `http://127.0.0.1:${front}/`;
  const lone = await serve([...LOCAL, "--public-url", url, "--trust-proxy", 1, "--metrics"]);
  const { port } = new URL(lone.url);
  await startNginx(front, [port, port]);
  const { code, token } = unwrap(await new Api(url).openRoom({ game: "hourglass", name: "Ann" }));
  const host = new Player({ url, code, token, timing: UNSUSPECTING });
  onTestFinished(() => host.session.close());
  await eventually(() => host.isOnline).toBe(true);
  const statuses = new Set();
  host.session.subscribe(() => statuses.add(host.session.snapshot.status));
  // Silence is what is being tested: this is two of the server's pings.
  await sleep(10_000);
  expect(await host.send({ type: "chat", text: "still here" })).toBe("ok");
  expect([...statuses]).toEqual(["online"]);
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test("one process can keep its rooms in PostgreSQL, with no Redis", async () => {
  const flags = [...LOCAL, "--database-url", postgres.newDatabase()];
  const first = await serve(flags);
  const { code } = unwrap(await new Api(first.url).openRoom({ game: "hourglass", name: "Ann" }));
  unwrap(await new Api(first.url).join(code, { name: "Bo" }));
  expect(await first.stop("SIGTERM")).toBe(0);
  expect(unwrap(await new Api((await serve(flags)).url).room(code)).players).toBe(2);
});

test("a service that refuses us, or is not there, gets one line with no password", async () => {
  const [database, redis] = [postgres.newDatabase(), (await startRedis()).url];
  const wrong = (url) => url.replace(PASSWORD, `${PASSWORD}-not`);
  const cases = [
    [[wrong(database), redis], 2, /PostgreSQL at 127.0.0.1:\d+\/site_\d+ cannot be used \(password auth/],
    [[`${database}_none`, redis], 2, /PostgreSQL at .* does not exist/],
    [[database, wrong(redis)], 2, /Redis at 127.0.0.1:\d+ cannot be used \(WRONGPASS/],
    [[database, redis.replace(/:[^/]*@/, "")], 2, /Redis at 127.0.0.1:\d+ cannot be used \(NOAUTH/],
    [[database, redis.replace(/\d+$/, await freePort())], 1, /Redis at 127.0.0.1:\d+ cannot be reached/],
  ];
  for (const [[databaseUrl, redisUrl], code, cause] of cases) {
    const ran = await call([...LOCAL, "--database-url", databaseUrl, "--redis-url", redisUrl]);
    expect(ran).toEqual({ code, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
    expect(ran.stderr).toMatch(cause);
    expect(ran.stderr).not.toContain(PASSWORD);
  }
});
