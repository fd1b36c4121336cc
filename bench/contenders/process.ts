import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Client } from "../auction/client.ts";
import type { Table } from "../auction/table.ts";

export interface Contender<Person extends Client = Client> {
  readonly name: string;
  /** The file to run and its arguments, given an empty folder. It prints its address. */
  command(folder: string): [file: string, ...args: string[]];
  /** A room with its auction under way. */
  open(url: string, spectators: number): Promise<Table<Person>>;
}

export interface Memory {
  /** The JavaScript heap and its buffers, after a full collection. */
  readonly held: number;
  readonly resident: number;
  /** The most that was ever resident. */
  readonly peak: number;
}

export interface ServerProcess {
  /** Ends in a slash. */
  readonly url: string;
  /** User and system time so far, on all threads. */
  cpuMicros(): Promise<number>;
  memory(): Promise<Memory>;
  /** As in `memory`, without holding the server up for a collection. */
  peak(): Promise<number>;
  /** Closes the tables first, since a client takes a lost connection for a fault. */
  stop(tables: readonly Table[]): Promise<void>;
  /** Ends it with SIGKILL while these tables are connected, and starts another on its data. */
  killAndRestart(tables: readonly Table[]): Promise<ServerProcess>;
}

/** A peer runs compiled, as ours does, and with no loader in its process. */
export function compiled(source: URL): string {
  const name = source.pathname.split("/").at(-2);
  const outfile = fileURLToPath(new URL(`../node_modules/.cache/${name}.mjs`, import.meta.url));
  const entryPoints = [fileURLToPath(source)];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", format: "esm", platform: "node" });
  return outfile;
}

const LOG_KEPT = 2000;

export async function launch(
  contender: Contender,
  folder = mkdtempSync(join(tmpdir(), "going-once-bench-")),
): Promise<ServerProcess> {
  const { name, command } = contender;
  const profiles = process.env.BENCH_PROFILES;
  const flags = ["--expose-gc", `--import=${new URL("./probe.js", import.meta.url)}`];
  if (profiles) flags.push("--cpu-prof", `--cpu-prof-dir=${profiles}`);
  // No setting of the caller's reaches a server, such as a database to use.
  const child = spawn(process.execPath, [...flags, ...command(folder)], { env: { NODE_ENV: "production" } });
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-LOG_KEPT);
  });
  const tidy = (): void => rmSync(folder, { recursive: true, force: true });
  const died = (): never => {
    throw new Error(`The ${name} server stopped by itself:\n${log}`);
  };
  process.once("exit", tidy);
  child.once("exit", died);

  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function printed(pattern: RegExp): Promise<string> {
    for (;;) {
      const line = await lines.next();
      const found = pattern.exec(line.done ? died() : line.value);
      if (found) return found[0];
    }
  }
  async function ask(question: "cpu" | "memory"): Promise<Memory & { cpuMicros: number }> {
    child.stdin.write(question);
    return JSON.parse(await printed(/^\{"cpuMicros".*/));
  }

  return {
    url: await printed(/http:\/\/\S+\//),
    cpuMicros: async () => (await ask("cpu")).cpuMicros,
    peak: async () => (await ask("cpu")).peak,
    memory: () => ask("memory"),
    async stop(tables) {
      for (const table of tables) table.close();
      child.off("exit", died).stdin.end();
      await once(child, "exit");
      process.off("exit", tidy);
      tidy();
    },
    async killAndRestart(tables) {
      child.off("exit", died).kill("SIGKILL");
      for (const table of tables) table.close();
      await once(child, "exit");
      process.off("exit", tidy);
      return launch(contender, folder);
    },
  };
}
