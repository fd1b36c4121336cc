// What a hosted PostgreSQL adds: a pooler, TLS, narrow roles and replicas.
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { openPostgresStore } from "../../apps/server/src/storage/postgres/store.ts";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { hostOn } from "../testing/autoplayers/autoplayer.ts";
import { playUntilStarted } from "../testing/autoplayers/tables.ts";
import { eventually } from "../testing/eventually.ts";
import { argsOf, call, expectOneLine, healthOf, serve } from "../testing/servers/command.ts";
import { makeCertificate } from "./testing/certificate.ts";
import { execute, PASSWORD, select, startPgBouncer, usePostgres } from "./testing/services.ts";
import { openSite, untilEachIsAcknowledged } from "./testing/site.ts";

const [postgres, plain] = [usePostgres({ hasTls: true }), usePostgres()];
const OURS = "datname = current_database() AND application_name = 'going-once'";

async function expectRefused(databaseUrl, cause) {
  const ran = await call(argsOf({ databaseUrl }));
  expectOneLine(ran, 2, cause);
  expect(ran.stderr).not.toContain(PASSWORD);
}

describe("behind PgBouncer", () => {
  test("two processes play, and one that is killed starts again", async () => {
    const site = await openSite(plain, { isPooled: true });
    const players = (await site.tables(1)).flat();
    await playUntilStarted(players, 100);
    await site.processes[0].stop("SIGKILL");
    await site.start(0);
    await untilEachIsAcknowledged(players);
    await site.audit.checkSettled();
    site.checkLogs();
  });

  test("the database itself ends a statement that is stuck, and the pooler's next client has no timeout", async () => {
    const direct = plain.newDatabase();
    const pooled = await startPgBouncer(direct, 1);
    const [store, rival] = [await openPostgresStore(pooled), new pg.Client(direct)];
    onTestFinished(() => Promise.all([rival.end(), store.close()]));
    expect(execute(pooled, "SHOW statement_timeout")).toBe("0\n");
    await rival.connect();
    await rival.query("BEGIN; LOCK rooms");
    await expect(store.createRoom("A", 1, ["open"])).rejects.toThrow("due to statement timeout");
  });

  test("its own refusals are named, and exit 2", async () => {
    const pooled = await startPgBouncer(plain.newDatabase());
    await expectRefused(pooled.replace(PASSWORD, "wrong"), /cannot be used .*authentication failed/);
    await expectRefused(`${pooled}_none`, /cannot be used .*no such database/);
  });
});

describe("sslmode", () => {
  const SERVERS = { tls: postgres, plain };
  const USES_TLS = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE";

  /** Whether the connection is encrypted, or "refused". */
  async function ours(url, direct) {
    const store = await openPostgresStore(url).catch(() => null);
    if (!store) return "refused";
    onTestFinished(() => store.close());
    return select(direct, `${USES_TLS} ${OURS}`)[0].ssl;
  }

  function psqls(url) {
    try {
      return select(url, `${USES_TLS} pid = pg_backend_pid()`)[0].ssl;
    } catch {
      return "refused";
    }
  }

  test.each([
    ["tls", "127.0.0.1", "", true],
    ["tls", "127.0.0.1", "sslmode=disable", false],
    ["tls", "127.0.0.1", "sslmode=allow", false],
    ["tls", "127.0.0.1", "sslmode=prefer", true],
    ["tls", "127.0.0.1", "sslmode=require", true],
    ["tls", "127.0.0.1", "sslmode=require&sslrootcert=OTHER", "refused"],
    ["tls", "127.0.0.1", "sslmode=verify-ca", "refused"],
    ["tls", "127.0.0.1", "sslmode=verify-ca&sslrootcert=OWN", true],
    ["tls", "127.0.0.1", "sslmode=verify-full&sslrootcert=OWN", "refused"],
    ["tls", "localhost", "sslmode=verify-full&sslrootcert=OWN", true],
    ["tls", "localhost", "sslmode=verify-full", "refused"],
    ["plain", "127.0.0.1", "sslmode=prefer", false],
    ["plain", "127.0.0.1", "sslmode=require", "refused"],
  ])("to a %s server at %s, %j does as it does in psql", async (server, host, settings, expected) => {
    const direct = SERVERS[server].newDatabase();
    const url = `${direct.replace("127.0.0.1", host)}?${settings}`
      .replace("OWN", postgres.certificate.cert)
      .replace("OTHER", () => makeCertificate(scratchFolder()).cert);
    expect([await ours(url, direct), psqls(url)]).toEqual([expected, expected]);
  });

  test("the command serves with require, and names what stops the others", async () => {
    const url = postgres.newDatabase();
    const running = await serve({ databaseUrl: `${url}?sslmode=require` });
    expect(await healthOf(running)).toBe(200);
    expect(running.log().map(({ msg }) => msg)).toEqual(["started"]);
    await expectRefused(
      `${url}?sslmode=verify-full`,
      /certificate of PostgreSQL .* \(self.signed certificate/,
    );
    await expectRefused(`${url}?sslmode=verify-full&sslrootcert=absent.pem`, /no such file .*absent.pem/);
    await expectRefused(`${plain.newDatabase()}?sslmode=require`, "does not support SSL");
    await expectRefused(url.replace(`:${PASSWORD}`, ""), /cannot be used .*password/);
  });
});

test("a role that cannot create tables is told so, and serves once they are made", async () => {
  const url = plain.newDatabase();
  execute(url, `REVOKE CREATE ON SCHEMA public FROM PUBLIC; CREATE ROLE clerk LOGIN PASSWORD '${PASSWORD}'`);
  const databaseUrl = url.replace("auctioneer", "clerk");
  await expectRefused(databaseUrl, /permission denied for schema public.*create tables/);
  await (await openPostgresStore(url)).close();
  execute(url, "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO clerk");
  unwrap(await (await serve({ databaseUrl })).api.openRoom({ game: "hourglass", name: "Ann" }));
});

test("a database that can only be read is refused, though it has its tables", async () => {
  const url = plain.newDatabase();
  await (await openPostgresStore(url)).close();
  execute(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_read_only = on`);
  await expectRefused(url, /read-only transaction.*the primary/);
});

test("play goes on after the database drops every connection", async () => {
  const databaseUrl = plain.newDatabase();
  const running = await serve({ databaseUrl });
  const host = await hostOn(running.url);
  execute(databaseUrl, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE ${OURS}`);
  await eventually(() => healthOf(running)).toBe(200);
  await untilEachIsAcknowledged([host]);
});
