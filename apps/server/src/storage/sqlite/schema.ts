import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type Database from "libsql";
import * as z from "zod/mini";
import { messageOf, StartError } from "../../platform/start-error.ts";
import { loadDriver } from "./driver.ts";

/** "GoOn", in the file's header: it tells our databases from other programs'. */
const APPLICATION_ID = 0x476f4f6e;

/** LogEntry n takes a database from format n to format n + 1. A released entry is never edited. */
export const MIGRATIONS: readonly string[] = [
  `PRAGMA application_id = ${APPLICATION_ID};
   CREATE TABLE rooms (
     code TEXT PRIMARY KEY, epoch INTEGER NOT NULL, colyseus_id TEXT, word_list TEXT,
     first_entry INTEGER NOT NULL, last_entry INTEGER, length INTEGER NOT NULL, used_at INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE log (
     id INTEGER PRIMARY KEY, previous INTEGER,
     room TEXT NOT NULL, place INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL
   ) STRICT;
   CREATE TABLE upkeep (marked INTEGER NOT NULL, sweep_from INTEGER, sweep_to INTEGER NOT NULL) STRICT;
   INSERT INTO upkeep VALUES (0, NULL, 0);
   CREATE TABLE snapshots (room TEXT PRIMARY KEY, length INTEGER NOT NULL, body TEXT NOT NULL) STRICT;
   CREATE TABLE games (id TEXT PRIMARY KEY, ended_at INTEGER NOT NULL, word_list TEXT, record TEXT NOT NULL) STRICT;
   CREATE INDEX games_by_age ON games (ended_at);
   CREATE INDEX games_by_word_list ON games (word_list) WHERE word_list IS NOT NULL;
   CREATE TABLE word_lists (
     id TEXT PRIMARY KEY, saved_at INTEGER NOT NULL, bytes INTEGER NOT NULL, words TEXT NOT NULL
   ) STRICT;`,
  `CREATE TABLE game_people (id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, people TEXT NOT NULL) STRICT;`,
  `CREATE TABLE crowd (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, person INTEGER NOT NULL, body TEXT NOT NULL,
     PRIMARY KEY (room, person)
   ) STRICT, WITHOUT ROWID;`,
];

const headerSchema = z.object({ format: z.int(), application: z.int(), tables: z.int() });
const HEADER = `SELECT user_version AS format, application_id AS application,
  (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version, pragma_application_id`;

export function openReadOnly(file: string): Database.Database {
  const Driver = loadDriver();
  return new Driver(`${pathToFileURL(file).href}?mode=ro`);
}

export function isSqliteError(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

/** Looks through a read-only connection, so that a file which is refused stays untouched. 0 is a new one. */
export function formatOf(file: string): number {
  if (!existsSync(file)) return 0;
  const foreign = new StartError(`${file} is not a Going Once database. It is untouched.`);
  const db = openReadOnly(file);
  try {
    const { format, application, tables } = headerSchema.parse(db.prepare(HEADER).all()[0]);
    const isBlank = format === 0 && application === 0 && tables === 0;
    if (application !== APPLICATION_ID && !isBlank) throw foreign;
    return format;
  } catch (error) {
    if (error === foreign || isSqliteError(error, "SQLITE_NOTADB")) throw foreign;
    throw new StartError(`${file} cannot be read (${messageOf(error)}). It is untouched.`);
  } finally {
    db.close();
  }
}

export function inTransaction<Value>(db: Database.Database, act: () => Value): Value {
  db.exec("BEGIN IMMEDIATE");
  try {
    const value = act();
    db.exec("COMMIT");
    return value;
  } catch (error) {
    // After some errors, a full disk among them, SQLite has rolled back by itself.
    if (db.inTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

/** Opens the file, and brings it up to the latest format. A failure leaves one that the last version can open. */
export function openMigrated(file: string, migrations = MIGRATIONS): Database.Database {
  const found = formatOf(file);
  if (found > migrations.length) {
    throw new StartError(
      `${file} was written by a newer Going Once (format ${found}; this one reads up to ${migrations.length}). It is untouched.`,
    );
  }
  const Driver = loadDriver();
  const db = new Driver(file);
  // Each commit writes a whole page. Only a new file takes the size.
  db.exec("PRAGMA page_size = 1024");
  // A commit then outlives the process without waiting for the disk.
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  db.exec("PRAGMA foreign_keys = ON");
  if (found === migrations.length) return db;
  try {
    inTransaction(db, () => {
      for (const migration of migrations.slice(found)) db.exec(migration);
      db.exec(`PRAGMA user_version = ${migrations.length}`);
    });
    return db;
  } catch (error) {
    db.close();
    throw new StartError(
      `${file} could not be brought from format ${found} to ${migrations.length} (${messageOf(error)}). It is as it was.`,
    );
  }
}
