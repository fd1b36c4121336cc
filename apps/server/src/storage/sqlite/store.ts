import type { ServerTime } from "@going-once/rules/room";
import type Database from "libsql";
import type * as z from "zod/mini";
import { messageOf, StartError } from "../../platform/start-error.ts";
import { GroupCommit } from "../group-commit.ts";
import { countSchema, SqlStore } from "../sql-store.ts";
import type { Commit, CrowdCommit, Expiry, LogEntry, Store } from "../store.ts";
import { asBytes, SqliteConnection, type Value } from "./connection.ts";
import { databaseIn, lockFolder } from "./data-folder.ts";
import { deleteRoom } from "./delete-room.ts";
import { expireSome } from "./expire.ts";
import { Log } from "./log.ts";
import { openMigrated } from "./schema.ts";

/** The size of the health check's test write: as much as a batch of commits with a snapshot in it. */
const PROBE_BYTES = 256 * 1024;

export function openSqliteStore(folder: string): SqliteStore {
  const unlock = lockFolder(folder);
  try {
    return new SqliteStore(openMigrated(databaseIn(folder)), unlock);
  } catch (error) {
    unlock();
    if (error instanceof StartError) throw error;
    throw new StartError(`${databaseIn(folder)} cannot be opened (${messageOf(error)}).`);
  }
}

function hasMoreThanEntries({ snapshot, games = [], gamePeople = [], wordList }: Commit): boolean {
  return snapshot !== undefined || games.length + gamePeople.length > 0 || wordList !== undefined;
}

export class SqliteStore extends SqlStore implements Store {
  protected readonly ownerColumn = asBytes("colyseus_id");
  private readonly sql: SqliteConnection;
  private readonly log: Log;
  private readonly commits = new GroupCommit((batch) => this.writeAll(batch));

  constructor(
    db: Database.Database,
    private readonly unlock: () => void,
  ) {
    super();
    this.sql = new SqliteConnection(db);
    this.log = new Log(this.sql);
  }

  async createRoom(code: string, at: ServerTime, entries: readonly string[]): Promise<boolean> {
    const sql = "INSERT INTO rooms (code, epoch, first_entry, length, used_at) VALUES (?, 0, ?, 0, ?)";
    const [isNew = false] = this.log.append([{ code, epoch: 0, at, length: 0, entries }], ([isTaken]) => {
      if (isTaken) this.sql.run(sql, [code, this.log.nextId, at]);
    });
    return isNew;
  }

  async claimRoom(code: string, epoch: number, colyseusId: string): Promise<boolean> {
    const sql = "UPDATE rooms SET epoch = epoch + 1, colyseus_id = ? WHERE code = ? AND epoch = ?";
    const isWon = this.sql.run(sql, [colyseusId, code, epoch]) > 0;
    if (isWon) this.log.noteEpoch(code, epoch + 1);
    return isWon;
  }

  async readLog(code: string, skip: number): Promise<LogEntry[]> {
    return this.log.read(code, skip);
  }

  commit(commit: Commit): Promise<boolean> {
    return this.commits.add(commit);
  }

  async commitCrowd({ code, epoch, rows, removed }: CrowdCommit): Promise<boolean> {
    const { sql } = this;
    return sql.transaction(() => {
      if (this.count("SELECT count(*) AS count FROM rooms WHERE code = ? AND epoch = ?", code, epoch) === 0)
        return false;
      for (const person of removed)
        sql.run("DELETE FROM crowd WHERE room = ? AND person = ?", [code, person]);
      for (const { person, body } of rows)
        sql.run("INSERT OR REPLACE INTO crowd VALUES (?, ?, ?)", [code, person, body]);
      return true;
    });
  }

  async deleteRoom(code: string, games: readonly string[]): Promise<void> {
    this.log.mark();
    deleteRoom(this.sql, code, games);
  }

  async saveWordList(id: string, words: string, at: ServerTime, mostBytes: number): Promise<boolean> {
    const { sql } = this;
    return sql.transaction(() => {
      if (sql.run("UPDATE word_lists SET saved_at = ? WHERE id = ?", [at, id]) > 0) return true;
      if (this.count("SELECT total(bytes) AS count FROM word_lists") + words.length > mostBytes) return false;
      return sql.run("INSERT INTO word_lists VALUES (?, ?, ?, ?)", [id, at, words.length, words]) > 0;
    });
  }

  async expire(before: Expiry): Promise<number> {
    this.log.mark();
    return expireSome(this.sql, before);
  }

  async check(): Promise<void> {
    const { sql } = this;
    if (sql.hasFailed) {
      // A small write can fit where a commit did not.
      sql.run("INSERT OR REPLACE INTO snapshots VALUES ('', 0, hex(zeroblob(?)))", [PROBE_BYTES / 2]);
      sql.run("DELETE FROM snapshots WHERE room = ''");
      sql.hasFailed = false;
    }
    // Only a write shows a full disk. This one stores the value that is already there.
    const format = this.count("SELECT user_version AS count FROM pragma_user_version");
    sql.transaction(() => sql.db.exec(`PRAGMA user_version = ${format}`));
  }

  async close(): Promise<void> {
    await this.commits.flush();
    const { db } = this.sql;
    try {
      this.log.mark();
      // Leaves everything in the one file, so that copying it is a backup.
      db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // On a full disk the commits stay in the write-ahead file, where the next start finds them.
    }
    db.close();
    this.unlock();
  }

  protected override textOf(column: string): string {
    return asBytes(column);
  }

  protected rows<Row>(schema: z.ZodMiniType<Row>, sql: string, ...values: Value[]): Row[] {
    return this.sql.rows(schema, sql, values);
  }

  private count(sql: string, ...values: Value[]): number {
    return this.sql.rows(countSchema, sql, values)[0]?.count ?? 0;
  }

  private writeAll(batch: readonly Commit[]): boolean[] {
    if (!batch.some(hasMoreThanEntries)) return this.log.append(batch);
    return this.log.append(batch, (taken) => {
      for (const commit of batch.filter((_, index) => taken[index])) this.writeRest(commit);
    });
  }

  private writeRest({ code, at, snapshot, games = [], gamePeople = [], wordList }: Commit): void {
    const { sql } = this;
    if (snapshot)
      sql.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", [code, snapshot.length, snapshot.body]);
    for (const game of games)
      sql.run("INSERT INTO games VALUES (?, ?, ?, ?)", [game.id, at, game.wordList, game.record]);
    for (const { id, people } of gamePeople)
      sql.run("INSERT OR REPLACE INTO game_people SELECT id, ? FROM games WHERE id = ?", [people, id]);
    if (wordList !== undefined) sql.run("UPDATE rooms SET word_list = ? WHERE code = ?", [wordList, code]);
  }
}
