// A whole site as docs/hosting.md sets it up: two processes of the built command, behind nginx.
import { Api } from "@going-once/client";
import { expect } from "vitest";
import { unwrap } from "../../../apps/server/test/testing/unwrap.ts";
import { DEFAULT_TIMING } from "../../../packages/client/src/reconnecting-socket.ts";
import { Audit } from "../../testing/autoplayers/audit.ts";
import { Autoplayer } from "../../testing/autoplayers/autoplayer.ts";
import { HIGH_LIMITS, seatTables } from "../../testing/autoplayers/tables.ts";
import { serve } from "../../testing/servers/command.ts";
import { freePort } from "../../testing/servers/ports.ts";
import { startNginx } from "./nginx.ts";
import { PASSWORD, select, startPgBouncer, startRedis } from "./services.ts";

/** A client that never times out a silent connection. */
export const NO_TIMEOUTS = { quiet: 1e7, silence: 1e7 };

export async function openSite(postgres, { path = "", isPooled = false } = {}) {
  const database = postgres.newDatabase();
  const databaseUrl = isPooled ? await startPgBouncer(database) : database;
  const redis = await startRedis();
  const [front, ...ports] = [await freePort(), await freePort(), await freePort()];
  const url = `http://127.0.0.1:${front}${path}/`;
  const [everyRun, players] = [[], []];

  const site = {
    url,
    api: new Api(url),
    database,
    redis,
    processes: [],
    audit: new Audit((sql) => select(database, sql), players),

    async start(index, how) {
      const flags = {
        port: ports[index],
        databaseUrl,
        redisUrl: redis.url,
        publicUrl: url,
        processAddress: `${path}/p/${index + 1}`,
        trustProxy: 1,
        logLevel: "debug",
        limit: HIGH_LIMITS,
      };
      const running = await serve(flags, how);
      site.processes[index] = running;
      everyRun.push(running);
    },

    /** Rooms on each process, whose players come through nginx and retry as a browser does. */
    async tables(each) {
      const how = { timing: DEFAULT_TIMING, route: async () => url };
      const seated = await Promise.all(
        site.processes.map((own, seed) => seatTables(own.url, each, { ...how, seed })),
      );
      players.push(...seated.flat(2));
      return seated.map((tables) => tables.flat());
    },

    /** A room that this process runs, with its host in it. */
    async roomOn(index, timing) {
      const { api } = site.processes[index];
      const { code, token } = unwrap(await api.openRoom({ game: "hourglass", name: "Ann" }));
      unwrap(await api.room(code));
      return site.connect(code, token, timing);
    },

    async connect(code, token, timing) {
      const player = new Autoplayer({ url, code, token, timing });
      players.push(player);
      expect(await player.send({ type: "chat", text: "here" })).toBe("ok");
      return player;
    },

    /** How many times each room has been loaded. */
    epochs: () =>
      Object.fromEntries(
        select(database, "SELECT code, epoch FROM rooms").map(({ code, epoch }) => [code, epoch]),
      ),

    /** No process has crashed, and each has logged only JSON, with no secret in it. */
    checkLogs() {
      for (const run of everyRun) {
        expect(run.log().filter(({ level, msg }) => level > 50 || /fault/.test(msg))).toEqual([]);
        for (const secret of [PASSWORD, "tokenHash", ...players.map(({ token }) => token)])
          expect(run.stdout + run.stderr).not.toContain(secret);
      }
    },
  };

  await Promise.all([site.start(0), site.start(1), startNginx(front, ports, { path })]);
  return site;
}

/** Resolves to how many milliseconds it takes until every one of them has had a command accepted. */
export async function untilEachIsAcknowledged(players) {
  const start = performance.now();
  await Promise.all(
    players.map(async (player) => {
      const outcome = await player.send({ type: "chat", text: `still here ${player.sent.length}` });
      expect(outcome).toBe("ok");
    }),
  );
  return Math.round(performance.now() - start);
}
