// Finds the programs that the tests of several processes run.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./shell.js";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function programPath(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  return [
    ...newestFirst.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
  ]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** @returns {string[]} */
export function missingPrograms() {
  const names = ["initdb", "postgres", "psql", "pgbouncer", "redis-server", "redis-cli", "nginx", "openssl"];
  return names.filter((name) => !programPath(name));
}

/** @returns {void} */
export function noteLeftOut() {
  const missing = missingPrograms();
  if (missing.length === 0) return;
  const files = readdirSync(join(ROOT, "e2e/cluster")).filter((name) => name.endsWith(".test.ts"));
  console.error(
    [
      `\nLeft out: the tests of PostgreSQL and of several processes, since ${missing.join(", ")} could not be found.`,
      ...files.map((name) => `  e2e/cluster/${name}`),
      "To run them, install them. On Debian: apt-get install postgresql pgbouncer redis-server nginx openssl",
    ].join("\n"),
  );
}
