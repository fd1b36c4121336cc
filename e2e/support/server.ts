import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Starts the built server in a process of its own, on a free port, with a data folder of its own.
 * Takes the options of `startServer` that JSON can carry (`publicUrl`, `trustProxy`, `limits`, `host`,
 * `web`), and `speed`, how much faster than life its clock runs.
 */
export async function startTestServer(options = {}) {
  const data = mkdtempSync(join(tmpdir(), "going-once-"));
  const speed = options.speed ?? 1;
  const [epoch, born] = [Date.now(), performance.now()];
  let skipped = 0;
  let port = options.port ?? 0;
  let child: ChildProcess;

  const server = {
    /** Ends in a slash. */
    url: "",
    data,
    /** Everything that the server has logged. */
    log: "",

    /** Starts it again on the same port and data, after `kill`, with any options changed. */
    async start(changes = {}) {
      const startAt = epoch + (performance.now() - born) * speed + skipped;
      const settings = { host: "127.0.0.1", ...options, ...changes, port, data, startAt };
      const entry = new URL("./clocked-server.js", import.meta.url);
      child = fork(entry, [JSON.stringify(settings)], {
        stdio: ["ignore", "ignore", "pipe", "ipc"],
        execArgv: [],
      });
      child.stderr.on("data", (text) => {
        server.log += text;
      });
      server.url = await new Promise((resolve, reject) => {
        child.once("message", resolve);
        child.once("close", () => reject(new Error(`The server did not start:\n${server.log}`)));
      });
      port = Number(new URL(server.url).port);
    },

    /** Resolves to its exit code, which is null if the signal ended it. */
    async kill(signal = "SIGKILL") {
      if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
      child.kill(signal);
      return (await once(child, "exit"))[0];
    },

    /** Moves the server's clock on, and runs what falls due. */
    async skip(ms) {
      skipped += ms;
      child.send(ms);
      await once(child, "message");
    },

    /** The bytes of heap and buffers that it holds after a full collection. */
    async memory() {
      child.send("memory");
      return (await once(child, "message"))[0];
    },

    async stop() {
      await server.kill();
      rmSync(data, { recursive: true, force: true });
    },
  };

  await server.start();
  return server;
}
