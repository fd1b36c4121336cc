import { expect, test } from "vitest";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { playUntilStarted } from "../testing/autoplayers/tables.ts";
import { eventually } from "../testing/eventually.ts";
import { healthOf } from "../testing/servers/command.ts";
import { usePostgres } from "./testing/services.ts";
import { openSite, untilEachIsAcknowledged } from "./testing/site.ts";

const postgres = usePostgres();

const health = ({ processes }) => Promise.all(processes.map(healthOf));

test("play goes on while Redis is away, and when it comes back empty no room has to move", async () => {
  const site = await openSite(postgres);
  const hosts = [await site.roomOn(0), await site.roomOn(1)];

  await site.redis.stop();
  await eventually(() => health(site)).toEqual(["Redis cannot be reached.", "Redis cannot be reached."]);
  await untilEachIsAcknowledged(hosts);
  expect(await site.processes[1].api.room(hosts[0].code)).toMatchObject({ code: "unavailable" });
  // This room is first loaded while Redis is away, so Redis has never listed it.
  const unlisted = unwrap(await site.api.openRoom({ game: "hourglass", name: "Ann" }));
  unwrap(await site.processes[0].api.room(unlisted.code));

  await site.redis.start();
  for (const running of site.processes) await running.prints(/Redis is back/);
  expect(await health(site)).toEqual([200, 200]);
  for (const [index, { code }] of [...hosts, unlisted].entries()) {
    const { token } = unwrap(await site.processes[1 - (index % 2)].api.join(code, { name: "Bo" }));
    await site.connect(code, token);
  }
  expect(Object.values(site.epochs())).toEqual([1, 1, 1]);
  site.checkLogs();
});

test("a Redis that stops answering takes no room from its process, and holds up no stop", async () => {
  const site = await openSite(postgres);
  const host = await site.roomOn(0);
  const other = site.processes[1];

  site.redis.signal("SIGSTOP");
  expect(await other.api.room(host.code)).toMatchObject({ code: "unavailable" });
  await untilEachIsAcknowledged([host]);
  expect(await other.stop("SIGTERM")).toBe(0);
  site.redis.signal("SIGCONT");

  await site.start(1);
  await eventually(() => site.processes[1].api.room(host.code)).toMatchObject({ ok: true });
  await untilEachIsAcknowledged([host]);
  site.checkLogs();
});

test("play resumes after PostgreSQL is restarted, and after it crashes", { timeout: 300_000 }, async () => {
  const site = await openSite(postgres);
  const players = (await site.tables(2)).flat();
  await playUntilStarted(players, 100);

  for (const signal of ["SIGINT", "SIGQUIT"]) {
    await postgres.stop(signal);
    expect(await health(site)).toEqual(Array(2).fill("The database cannot be written."));
    await eventually(() => players.some(({ sent }) => sent.at(-1)?.outcome === "storage-failed")).toBe(true);
    await postgres.start();
    await eventually(() => health(site)).toEqual([200, 200]);
    await untilEachIsAcknowledged(players);
  }

  await site.audit.checkSettled();
  site.checkLogs();
});
