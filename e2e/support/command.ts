// The built command, run as whoever hosts it would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "going-once-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Holds a free port on loopback until `release`. */
export async function holdPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

/** For a program that must come back on the same port: below those that the system hands out meanwhile. */
export async function freePort() {
  for (;;) {
    const server = createServer();
    const port = 15_000 + Math.floor(Math.random() * 15_000);
    if (await once(server.listen(port, "127.0.0.1"), "listening").catch(() => false)) {
      await once(server.close(), "close");
      return port;
    }
  }
}

/** A running program, with what it has printed. */
export function launch(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const running = {
    pid: child.pid,
    stdout: "",
    stderr: "",
    /** Resolves to the exit code, or to null if a signal ended it. */
    exited: once(child, "close").then(([code]) => code),
    signal: (signal) => child.kill(signal),
    stop(signal = "SIGKILL") {
      child.kill(signal);
      return running.exited;
    },
    /** Waits for it to print something, and rejects if it ends first. */
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const check = () => {
          const found = (running.stdout + running.stderr).match(pattern);
          if (!found) return;
          for (const stream of [child.stdout, child.stderr]) stream?.off("data", check);
          resolve(found);
        };
        for (const stream of [child.stdout, child.stderr]) stream?.on("data", check);
        running.exited.then(() => reject(new Error(`${program} ended:\n${running.stdout}${running.stderr}`)));
        check();
      }),
  };
  for (const name of ["stdout", "stderr"])
    child[name]?.on("data", (text) => {
      running[name] += text;
    });
  return running;
}

/** `going-once`, in an empty folder and with no variables but those given. It ends with the test. */
function goingOnce(args, { env = {}, dist = DIST, cwd = scratchFolder(), stderr = "pipe" } = {}) {
  const running = launch(process.execPath, [join(dist, "server/main.js"), ...args.map(String)], {
    env,
    cwd,
    stdio: ["ignore", "pipe", stderr],
  });
  onTestFinished(() => running.stop());
  return running;
}

/** Runs it to its end. */
export async function call(args, how) {
  const running = goingOnce(args, how);
  return { code: await running.exited, stdout: running.stdout, stderr: running.stderr };
}

/** Starts it serving, and adds its `url` and its `log`, which throws on a line that is not JSON. */
export async function serve(args, how) {
  const running = goingOnce(args, how);
  const [, url] = await running.prints(/On this machine: +(\S+)\n/);
  const log = () => running.stderr.split("\n").slice(0, -1).map(JSON.parse);
  return Object.assign(running, { url, log });
}
