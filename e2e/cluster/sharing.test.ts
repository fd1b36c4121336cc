// Processes on one database must be able to reach each other through Redis.
import { expect, test } from "vitest";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { hostOn } from "../testing/autoplayers/autoplayer.ts";
import { eventually } from "../testing/eventually.ts";
import { argsOf, call, expectOneLine, healthOf, serve } from "../testing/servers/command.ts";
import { freePort } from "../testing/servers/ports.ts";
import { makeCertificate } from "./testing/certificate.ts";
import { PASSWORD, select, startPgBouncer, startRedis, usePostgres } from "./testing/services.ts";

const postgres = usePostgres();
const RIGHTS = "~* &* +@all -@dangerous +info";

async function expectRefused(flags, cause) {
  expectOneLine(await call(argsOf(flags)), 2, cause);
}

test("behind PgBouncer, a process that cannot reach the first refuses to start", async () => {
  const [redis, other] = [await startRedis(), await startRedis()];
  const [lone, shared] = [
    { databaseUrl: await startPgBouncer(postgres.newDatabase()) },
    { databaseUrl: await startPgBouncer(postgres.newDatabase()), redisUrl: redis.url },
  ];
  const firsts = [await serve(lone), await serve(shared)];
  await Promise.all([
    expectRefused(lone, `pid ${firsts[0].child.pid}) is using this database, and it has no Redis`),
    expectRefused({ ...lone, redisUrl: other.url }, "it has no Redis"),
    expectRefused({ ...shared, redisUrl: null }, "this one has no Redis"),
    expectRefused({ ...shared, redisUrl: other.url }, "it uses another Redis"),
    expectRefused({ ...shared, redisUrl: `${redis.url}/1` }, "it uses another Redis"),
  ]);
  expect(await Promise.all(firsts.map(healthOf))).toEqual([200, 200]);
});

test("a process that is killed or frozen locks nobody out, and one that wakes says that it is unwell", async () => {
  const flags = { databaseUrl: postgres.newDatabase() };
  await (await serve(flags)).stop("SIGKILL");
  const frozen = await serve(flags);
  frozen.signal("SIGSTOP");
  const latest = await serve(flags);
  frozen.signal("SIGCONT");
  await frozen.prints(/another process is using the database/);
  expect([await healthOf(frozen), await healthOf(latest)]).toEqual([expect.stringMatching(/^Another/), 200]);
  await latest.stop("SIGTERM");
  await eventually(() => healthOf(frozen)).toBe(200);
});

test("a Redis user without the rights is refused, and one that loses them is unwell until they return", async () => {
  const [redis, databaseUrl] = [await startRedis(), postgres.newDatabase()];
  const flags = { databaseUrl, redisUrl: redis.url.replace("//", "//clerk") };
  const allow = (rights) => redis.command(`ACL SETUSER clerk on >${PASSWORD} ${rights}`);
  allow("~* +@all");
  await expectRefused(flags, /Redis at .* cannot be used \(NOPERM .*channel/);
  allow("&* resetkeys");
  await expectRefused(flags, /Redis at .* cannot be used \(NOPERM .*key/);

  allow(RIGHTS);
  const both = await Promise.all([serve(flags), serve(flags)]);
  const { code } = await hostOn(both[0].url);
  allow("resetchannels");
  const unwell = expect.stringMatching(/^Redis refuses/);
  await eventually(() => Promise.all(both.map(healthOf))).toEqual([unwell, unwell]);
  allow("&*");
  await eventually(() => Promise.all(both.map(healthOf))).toEqual([200, 200]);
  unwrap(await both[1].api.join(code, { name: "Bo" }));
  expect(select(databaseUrl, "SELECT epoch FROM rooms")).toEqual([{ epoch: 1 }]);
});

test("rediss:// names a certificate that it does not trust, and takes one that it is given", async () => {
  const [{ cert, key }, port] = [makeCertificate(scratchFolder()), String(await freePort())];
  await startRedis([
    "--tls-port",
    port,
    "--tls-cert-file",
    cert,
    "--tls-key-file",
    key,
    "--tls-auth-clients",
    "no",
  ]);
  const flags = { databaseUrl: postgres.newDatabase(), redisUrl: `rediss://:${PASSWORD}@localhost:${port}` };
  await expectRefused(flags, /certificate of Redis .* \(self.signed certificate/);
  expect(await healthOf(await serve(flags, { env: { NODE_EXTRA_CA_CERTS: cert } }))).toBe(200);
});
