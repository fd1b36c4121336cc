// PostgreSQL, PgBouncer and Redis of a test's own, on loopback.
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scratchFolder } from "../../../apps/server/test/testing/scratch-folder.ts";
import { programPath } from "../../../scripts/cluster-programs.js";
import { freePort } from "../../testing/servers/ports.ts";
import { launch } from "../../testing/servers/program.ts";
import { makeCertificate } from "./certificate.ts";

export const PASSWORD = "open-sesame-1234";
const NOBODY = 65_534;
/** PostgreSQL and PgBouncer refuse to run as root. */
const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** One PostgreSQL for the tests of a file. */
export function usePostgres({ hasTls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "going-once-postgres-"));
  const how = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  let [port, running, databases] = [0, null, 0];
  const urlOf = (name) => `postgres://auctioneer:${PASSWORD}@127.0.0.1:${port}/${name}`;

  const postgres = {
    async start() {
      const settings = ["-h", "127.0.0.1", "-p", String(port), "-k", "", "-c", "fsync=off"];
      const { cert, key } = postgres.certificate ?? {};
      if (hasTls) settings.push("--ssl=on", `--ssl_cert_file=${cert}`, `--ssl_key_file=${key}`);
      running = launch(programPath("postgres"), ["-D", "data", ...settings], how);
      await running.prints(/ready to accept connections/);
    },
    /** SIGINT is its orderly stop. After SIGQUIT it has to recover, as from a crash. */
    stop: (signal = "SIGINT") => running.stop(signal),
    /** The address of an empty database. */
    newDatabase(settings = "") {
      execute(urlOf("postgres"), `CREATE DATABASE site_${++databases} ${settings}`);
      return urlOf(`site_${databases}`);
    },
  };

  beforeAll(async () => {
    if (user.uid) chownSync(folder, NOBODY, NOBODY);
    if (hasTls) postgres.certificate = makeCertificate(folder, user);
    writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
    const settings = [
      "-U",
      "auctioneer",
      "-A",
      "scram-sha-256",
      "--pwfile=password",
      "-E",
      "UTF8",
      "--no-sync",
    ];
    execFileSync(programPath("initdb"), ["-D", "data", ...settings], how);
    port = await freePort();
    await postgres.start();
  });
  afterAll(async () => {
    await running?.stop("SIGQUIT");
    rmSync(folder, { recursive: true, force: true });
  });
  return postgres;
}

function psql(url, ...what) {
  const args = ["-XAtq", "-v", "ON_ERROR_STOP=1", ...what, url];
  return execFileSync(programPath("psql"), args, { encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });
}

export const execute = (url, sql) => psql(url, "-c", sql);
export const executeFile = (url, file) => psql(url, "-f", file);

export function select(url, sql) {
  return JSON.parse(execute(url, `SELECT coalesce(json_agg(found), '[]') FROM (${sql}) AS found`));
}

/** The same database through PgBouncer, which lends a connection for one transaction at a time. */
export async function startPgBouncer(database, connections = 3) {
  const [url, port, cwd] = [new URL(database), await freePort(), scratchFolder()];
  chmodSync(cwd, 0o755);
  const settings = `[databases]
    ${url.pathname.slice(1)} = host=127.0.0.1 port=${url.port}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = scram-sha-256
    auth_file = users
    pool_mode = transaction
    default_pool_size = ${connections}`;
  writeFileSync(join(cwd, "settings.ini"), settings, { mode: 0o644 });
  writeFileSync(join(cwd, "users"), `"${url.username}" "${PASSWORD}"`, { mode: 0o644 });
  const running = launch(programPath("pgbouncer"), ["settings.ini"], { ...user, cwd });
  onTestFinished(() => running.stop());
  await running.prints(/process up/);
  return Object.assign(url, { port }).href;
}

/** A Redis that keeps nothing, so it starts again empty. */
export async function startRedis(settings = []) {
  const [port, cwd] = [await freePort(), scratchFolder()];
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", PASSWORD];
  let running = null;
  const redis = {
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    async start() {
      running = launch(programPath("redis-server"), [...args, ...settings], { cwd });
      await running.prints(/Ready to accept connections/);
    },
    command: (line) =>
      execFileSync(programPath("redis-cli"), ["-e", "-p", String(port), ...line.split(" ")], {
        env: { REDISCLI_AUTH: PASSWORD },
      }),
    signal: (signal) => running.signal(signal),
    stop: () => running.stop(),
  };
  onTestFinished(() => redis.stop());
  await redis.start();
  return redis;
}
