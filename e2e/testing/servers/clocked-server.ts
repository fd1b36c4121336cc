// The built server on a clock that a test can speed up, stop or move on. The command has no way to do that.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Api } from "@going-once/client";
import { DIST } from "./builds.ts";
import { launch, linkOf } from "./program.ts";

const MAIN = fileURLToPath(new URL("clocked-main.js", import.meta.url));
/** A process that lives for a second gains nothing from optimising its code, or from growing its heap by steps. */
const QUICK_START = ["--no-opt", "--min-semi-space-size=32"];

/**
 * Starts it in a process of its own, with a data folder of its own. Takes the options of `startServer` that
 * JSON can carry, and `speed`, how much faster than life its clock runs. At 0, only `skip` moves the clock.
 * `dist` names another build. `shortLived` is for
 * many restarts: each next process loads its code while the last one runs.
 */
export async function startClockedServer({ speed = 1, port = 0, shortLived = false, ...options } = {}) {
  const data = mkdtempSync(join(tmpdir(), "going-once-"));
  const [epoch, born] = [Date.now(), performance.now()];
  const [runs, spares] = [[], []];
  const load = (dist) =>
    launch(process.execPath, [...(shortLived ? QUICK_START : []), MAIN, dist], {
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
  let skipped = 0;

  async function ask(message) {
    const { child } = runs.at(-1);
    child.send(message);
    return (await once(child, "message"))[0];
  }

  const server = {
    /** Ends in a slash. */
    url: "",
    api: null,
    data,
    /** What it has logged in all its runs, a parsed line each. */
    log: () => runs.flatMap((run) => run.log()),

    /** Starts it again on the same port and data, after `kill`, with any options changed. */
    async start(changes = {}) {
      const startAt = epoch + (performance.now() - born) * speed + skipped;
      const { dist = DIST, ...settings } = {
        host: "127.0.0.1",
        ...options,
        ...changes,
        port,
        data,
        speed,
        startAt,
      };
      runs.push(spares.shift() ?? load(dist));
      runs.at(-1).child.send(settings);
      server.url = await linkOf(runs.at(-1));
      server.api = new Api(server.url);
      port = Number(new URL(server.url).port);
      if (shortLived) spares.push(load(dist));
    },

    kill: (signal) => runs.at(-1).stop(signal),

    async restart(changes) {
      await server.kill("SIGTERM");
      await server.start(changes);
    },

    /** Moves its clock on. Timers that fall due fire at the new time, so one skip passes only one deadline of a game. */
    async skip(ms) {
      skipped += ms;
      await ask(ms);
    },

    /** The bytes of heap and buffers that it holds after a full collection. */
    memory: () => ask("memory"),

    async stop() {
      await Promise.all([server.kill(), ...spares.map((spare) => spare.stop())]);
      rmSync(data, { recursive: true, force: true });
    },
  };

  await server.start();
  return server;
}
