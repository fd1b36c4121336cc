import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, StartError } from "../../platform/start-error.ts";
import { loadDriver } from "./driver.ts";
import { formatOf, isSqliteError, openReadOnly } from "./schema.ts";

export function databaseIn(folder: string): string {
  return join(folder, "going-once.db");
}

/** SQLite would open such a file for reading without a word, and keep it so for as long as it ran. */
function checkWritable(files: readonly string[]): void {
  const causes = files.filter(existsSync).flatMap((file) => {
    try {
      accessSync(file, constants.R_OK | constants.W_OK);
      return [];
    } catch (error) {
      return [messageOf(error)];
    }
  });
  if (causes.length > 0)
    throw new StartError(
      `The database cannot be written (${causes.join("; ")}). Let the user that runs Going Once read and write each file.`,
    );
}

/**
 * Keeps other servers out of a data folder, until the returned function is called. It is a file lock
 * of SQLite's, which the system drops when a process dies, so a crash leaves nothing stale.
 */
export function lockFolder(folder: string): () => void {
  const Driver = loadDriver();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    checkWritable([join(folder, "lock"), ...["", "-wal", "-shm"].map((end) => databaseIn(folder) + end)]);
    const lock = new Driver(join(folder, "lock"));
    lock.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => {
      lock.exec("ROLLBACK");
      lock.close();
    };
  } catch (error) {
    if (error instanceof StartError) throw error;
    const isHeld = isSqliteError(error, "SQLITE_BUSY");
    throw new StartError(
      isHeld
        ? `Another Going Once server is using ${folder}. Stop it, or choose another folder with --data.`
        : `The data folder ${folder} cannot be written (${messageOf(error)}). Choose another with --data.`,
    );
  }
}

/** Copies the database as it stands at one moment. A running server carries on meanwhile. */
export function backUp(folder: string, file: string): void {
  if (formatOf(databaseIn(folder)) === 0)
    throw new StartError(`There is no Going Once database in ${folder}.`);
  if (existsSync(file)) throw new StartError(`${file} already exists. Choose a new name for the backup.`);
  const db = openReadOnly(databaseIn(folder));
  // Only a whole copy gets the name. It holds the decks of running games, so it is its owner's alone.
  const partial = `${file}.${process.pid}.part`;
  try {
    writeFileSync(partial, "", { mode: 0o600 });
    db.prepare("VACUUM INTO ?").run(partial);
    writeFileSync(partial, "", { flag: "a", flush: true });
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new StartError(`The backup could not be written to ${file} (${messageOf(error)}).`);
  } finally {
    db.close();
  }
}
