// A whole server in the test's own process, on a fake clock, with real clients on real sockets.
import "../../src/platform/zod-set-up.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Api, Session } from "@going-once/client";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startServer } from "../../src/server.ts";
import { openPostgresStore } from "../../src/storage/postgres/store.ts";
import { openSqliteStore } from "../../src/storage/sqlite/store.ts";
import { runTask } from "../../src/workers/tasks.ts";
import { fakeClock } from "./fake-clock.ts";
import { unwrap } from "./unwrap.ts";

/** The clock stands still, so no allowance refills: these are out of the way unless a test sets them. */
const ROOMY = { commandsBurst: 1e6, connectionsPerMinute: 1e6, joinsPerMinute: 1e6, talkBurst: 1e6 };
/** A busy machine must not look like a silent line. */
const PATIENT = { silence: 60_000, opening: 60_000, firstRetry: 20, longestRetry: 100 };

/** Resolves with the first truthy value that `read` gives for the session's snapshot. */
export function until(session, read) {
  return new Promise((resolve) => {
    const check = () => {
      const value = read(session.snapshot);
      if (!value) return;
      stop();
      resolve(value);
    };
    const stop = session.subscribe(check);
    check();
  });
}

/**
 * Starts a server that stops with the test. Takes `startServer`'s options, and `wrapStore`, which
 * can stand between the server and its database. A script that is no test passes `atEnd`.
 */
export async function startTestServer({
  atEnd = onTestFinished,
  wrapStore = (store) => store,
  limits = {},
  ...options
} = {}) {
  const data = options.data ?? mkdtempSync(join(tmpdir(), "going-once-"));
  const clock = options.clock ?? fakeClock();
  const sessions = [];
  const underWay = new Set();
  const tracked = (promise) => {
    underWay.add(promise);
    return promise.finally(() => underWay.delete(promise));
  };
  const workers = { run: async (_lane, name, input) => runTask({ name, input }), close: async () => {} };
  let running = null;
  let port = 0;

  const server = {
    data,
    clock,
    url: "",
    api: null,
    store: null,
    /** What the server has logged, a parsed line each. */
    log: [],

    async start() {
      const { databaseUrl } = options;
      server.store = wrapStore(databaseUrl ? await openPostgresStore(databaseUrl) : openSqliteStore(data));
      const store = new Proxy(server.store, {
        get: (real, name) =>
          name === "commit" || name === "commitCrowd"
            ? (commit) => tracked(real[name](commit))
            : real[name]?.bind?.(real),
      });
      const log = pino({ level: "debug" }, { write: (line) => server.log.push(JSON.parse(line)) });
      const given = { host: "127.0.0.1", web: null, workers, ...options, limits: { ...ROOMY, ...limits } };
      running = await startServer({ ...given, port, data, clock, store, log });
      server.url = running.links.local;
      server.api = new Api(server.url);
      port = Number(new URL(server.url).port);
    },

    async stop() {
      await running?.stop();
      running = null;
    },

    /** Waits until the server has nothing left to commit, and every connected client has heard all that it sent. */
    async settle() {
      await serverIdle();
      await Promise.all(sessions.map((session) => session.ask({ type: "word", word: "" })));
    },

    async advance(ms) {
      await clock.advance(ms, serverIdle);
      await server.settle();
    },

    /** A connected person: a `Session`, with its `token`, `id`, what it has `seen`, and shorthands. */
    async connect(code, token, api = server.api) {
      const session = new Session({ api, code, token, timing: PATIENT });
      sessions.push(session);
      session.open();
      // After a restart, the first request can go down a kept connection that is dead.
      await until(session, ({ status, why }) => status === "online" || (why && why.code !== "unreachable"));
      await server.settle();
      return {
        session,
        code,
        token,
        id: session.snapshot.seen?.you,
        get seen() {
          return session.snapshot.seen;
        },
        /** Resolves to "ok" or the refusal's code, once everyone has heard of it. */
        async send(command) {
          const result = await session.send(command);
          await server.settle();
          return result.ok ? "ok" : result.code;
        },
        move(move) {
          return this.send({ type: "move", match: this.seen.room.match.number, move });
        },
      };
    },

    async host(game, name = "Ann") {
      const { code, token } = unwrap(await server.api.openRoom({ game, name }));
      return server.connect(code, token);
    },

    async join(code, name, wish = "play") {
      return server.connect(code, unwrap(await server.api.join(code, { name, wish })).token);
    },

    /** A started game. Returns the people, the host first. */
    async table(game, names, changes = {}) {
      const host = await server.host(game, names[0]);
      const people = [host];
      for (const name of names.slice(1)) people.push(await server.join(host.code, name));
      unwrap(await host.session.send({ type: "options", game, changes }));
      unwrap(await host.session.send({ type: "start", match: 1 }));
      await server.settle();
      return people;
    },
  };

  async function serverIdle() {
    do {
      await Promise.allSettled(underWay);
      await nextTurn();
    } while (underWay.size > 0);
  }

  atEnd(async () => {
    for (const session of sessions) session.close();
    await server.stop();
    if (!options.data) rmSync(data, { recursive: true, force: true });
  });
  await server.start();
  return server;
}
