import { spawn } from "node:child_process";
import { once } from "node:events";

/** A running program, with what it has printed. */
export function launch(program, args, options = {}) {
  // Playwright sets this. Beside NO_COLOR it makes Node print a warning, in the middle of a server's log.
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], env, ...options });
  const running = {
    child,
    stdout: "",
    stderr: "",
    /** Resolves to the exit code, or to null if a signal ended it. */
    exited: once(child, "close").then(([code]) => code),
    signal: (signal) => child.kill(signal),
    /** Its standard error, a parsed line each. Throws on a line that is not JSON. */
    log: () => running.stderr.split("\n").slice(0, -1).map(JSON.parse),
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

/** Waits for `going-once` to open, and gives its link, which ends in a slash. */
export async function linkOf(running) {
  return (await running.prints(/On this machine: +(\S+)\n/))[1];
}

export function errorsOf(running) {
  return running.log().filter(({ level }) => level >= 50);
}
