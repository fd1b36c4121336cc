// The other ways in which the parts can be put together.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { hostOn } from "../testing/autoplayers/autoplayer.ts";
import { eventually } from "../testing/eventually.ts";
import { argsOf, call, expectOneLine, serve } from "../testing/servers/command.ts";
import { freePort } from "../testing/servers/ports.ts";
import { joinOn, openPage } from "./testing/browser.ts";
import { startNginx } from "./testing/nginx.ts";
import { PASSWORD, startRedis, usePostgres } from "./testing/services.ts";
import { NO_TIMEOUTS } from "./testing/site.ts";

const postgres = usePostgres();

test("with no proxy, a page from one process plays in a room of another", async () => {
  const shared = { databaseUrl: postgres.newDatabase(), redisUrl: (await startRedis()).url };
  const [first, second] = await Promise.all([serve(shared), serve(shared)]);
  const host = await hostOn(first.url);

  const { page, noted } = await openPage();
  await joinOn(page, `${second.url}r/${host.code}`, "Bo");
  await eventually(() => host.seen.roster.people.map(({ online }) => online)).toEqual([true, true]);
  expect(noted.failures).toEqual([]);
});

test("the same nginx config serves a lone process, keeps its quiet socket open, and hides its metrics", async () => {
  const front = await freePort();
  const url = `http://127.0.0.1:${front}/`;
  const lone = await serve({ publicUrl: url, trustProxy: 1, metrics: true });
  const { port } = new URL(lone.url);
  await startNginx(front, [port, port]);
  const host = await hostOn(url, { timing: NO_TIMEOUTS });
  const statuses = new Set();
  host.session.subscribe(() => statuses.add(host.session.snapshot.status));
  // This wait is the test. It is longer than nginx's timeout for ordinary requests, which must not close a socket.
  await sleep(10_000);
  expect(await host.send({ type: "chat", text: "still here" })).toBe("ok");
  expect([...statuses]).toEqual(["online"]);
  expect((await fetch(`${lone.url}metrics`)).status).toBe(200);
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test("one process can keep its rooms in PostgreSQL, with no Redis", async () => {
  const first = await serve({ databaseUrl: postgres.newDatabase() });
  const { code } = unwrap(await first.api.openRoom({ game: "hourglass", name: "Ann" }));
  unwrap(await first.api.join(code, { name: "Bo" }));
  expect(await first.stop("SIGTERM")).toBe(0);
  expect(unwrap(await (await serve(first.flags)).api.room(code)).players).toBe(2);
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
    const ran = await call(argsOf({ databaseUrl, redisUrl }));
    expectOneLine(ran, code, cause);
    expect(ran.stderr).not.toContain(PASSWORD);
  }
});
