// Makes `sslmode` mean what it does to psql. pg's own option for that has no second try, and knows no "allow".
import { StartError } from "../../platform/start-error.ts";

/** For each mode, those to try in turn. To pg, "prefer" is TLS with any certificate. */
const TRIES = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
  ["no-verify", ["prefer"]],
]);
const FILES = ["sslrootcert", "sslcert", "sslkey"];

/** The connection strings to try, in order. */
export function connectionStringsOf(given: string): string[] {
  const url = new URL(given);
  const settings = url.searchParams;
  // pg's own switch, which psql does not have.
  if (settings.has("ssl") && !settings.has("sslmode")) return [given];
  for (const name of ["sslmode", ...FILES]) {
    const variable = process.env[`PG${name.toUpperCase()}`];
    if (variable && !settings.has(name)) settings.set(name, variable);
  }
  const mode =
    settings.get("sslmode") ?? (FILES.some((name) => settings.has(name)) ? "verify-full" : "prefer");
  const tries = TRIES.get(mode);
  if (!tries) throw new StartError(`sslmode must be one of ${[...TRIES.keys()].join(", ")}.`);
  if (settings.get("sslrootcert") === "system") {
    if (mode !== "verify-full") throw new StartError("sslrootcert=system needs sslmode=verify-full.");
    settings.delete("sslrootcert");
  }
  if (mode === "verify-ca" && !settings.has("sslrootcert"))
    throw new StartError("sslmode=verify-ca needs sslrootcert=FILE, the authority's certificate.");
  const isUnixSocket = /^(\/|%2f)/i.test(settings.get("host") ?? url.hostname);
  settings.set("uselibpqcompat", "true");
  return (isUnixSocket ? ["disable"] : tries).map((each) => {
    settings.set("sslmode", each);
    return url.href;
  });
}
