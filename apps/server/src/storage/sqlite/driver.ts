// SQLite's driver is a native binary, loaded on first use: commands that need no database run without it.
import { createRequire } from "node:module";
import type Database from "libsql";
import { SECOND } from "../../platform/clock.ts";
import { messageOf, StartError } from "../../platform/start-error.ts";

/** How long a statement waits for another program's lock. */
export const BUSY_TIMEOUT = 3 * SECOND;

export function loadDriver(): new (file: string) => Database.Database {
  try {
    const Driver = createRequire(import.meta.url)("libsql") as typeof Database;
    return class extends Driver {
      constructor(file: string) {
        super(file, { timeout: BUSY_TIMEOUT });
      }
    };
  } catch (error) {
    const { platform, arch } = process;
    const [why] = messageOf(error).split(/[\r\n]/);
    const runtime =
      platform === "win32" ? " It needs 64-bit x86 Node and Microsoft's Visual C++ Redistributable." : "";
    throw new StartError(
      `SQLite cannot be loaded on ${platform} ${arch} (${why}).${runtime} Install Going Once again on this machine, or serve from PostgreSQL with --database-url.`,
    );
  }
}
