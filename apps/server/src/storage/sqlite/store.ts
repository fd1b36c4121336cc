import type { ServerTime } from "@going-once/rules/room";
import type Database from "libsql";
import type * as z from "zod/mini";
import { messageOf, StartError } from "../../start-error.ts";
import { SharedCommits } from "../shared-commits.ts";
import { countSchema, EXPIRY_BATCH, SqlStore, textSchema } from "../sql-store.ts";
import type { Commit, Expiry, Store } from "../store.ts";
import { databaseIn, lockFolder } from "./data-folder.ts";
import { inTransaction, openMigrated } from "./schema.ts";

/** Room for a round of commits, with a snapshot or a finished game among them. */
const PROBE_BYTES = 256 * 1024;

type Value = string | number | null;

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

export class SqliteStore extends SqlStore implements Store {
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();
  private hasFailed = false;
  private readonly commits = new SharedCommits((batch) =>
    this.transaction(() => batch.map((commit) => this.write(commit))),
  );

  constructor(
    private readonly db: Database.Database,
    private readonly unlock: () => void,
  ) {
    super();
  }

  async createRoom(code: string, at: ServerTime, entries: readonly string[]): Promise<boolean> {
    return this.transaction(
      () =>
        this.run("INSERT OR IGNORE INTO rooms (code, epoch) VALUES (?, 0)", code) > 0 &&
        this.write({ code, epoch: 0, at, length: 0, entries }),
    );
  }

  async claimRoom(code: string, epoch: number, colyseusId: string): Promise<boolean> {
    const sql = "UPDATE rooms SET epoch = epoch + 1, colyseus_id = ? WHERE code = ? AND epoch = ?";
    return this.transaction(() => this.run(sql, colyseusId, code, epoch) > 0);
  }

  commit(commit: Commit): Promise<boolean> {
    return this.commits.add(commit);
  }

  async saveWordList(id: string, words: string, at: ServerTime, mostBytes: number): Promise<boolean> {
    return this.transaction(() => {
      if (this.run("UPDATE word_lists SET saved_at = ? WHERE id = ?", at, id) > 0) return true;
      const used = this.row(countSchema, "SELECT total(bytes) AS count FROM word_lists")?.count ?? 0;
      if (used + words.length > mostBytes) return false;
      return this.run("INSERT INTO word_lists VALUES (?, ?, ?, ?)", id, at, words.length, words) > 0;
    });
  }

  async expire(before: Expiry): Promise<number> {
    const idleRooms = `SELECT CAST(code AS BLOB) AS text FROM rooms
      WHERE coalesce((SELECT at FROM log WHERE room = code ORDER BY place DESC LIMIT 1), 0) < ? LIMIT ?`;
    const oldGames = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE ended_at < ? LIMIT ?)";
    const unusedLists = `DELETE FROM word_lists WHERE id IN (SELECT id FROM word_lists AS list WHERE saved_at < ?
      AND id NOT IN (SELECT word_list FROM rooms WHERE word_list IS NOT NULL)
      AND NOT EXISTS (SELECT 1 FROM games WHERE word_list = list.id) LIMIT ?)`;
    return this.transaction(() => {
      const rooms = this.rows(textSchema, idleRooms, before.rooms, EXPIRY_BATCH);
      for (const { text: code } of rooms) {
        this.run("DELETE FROM log WHERE room = ?", code);
        this.run("DELETE FROM snapshots WHERE room = ?", code);
        this.run("DELETE FROM rooms WHERE code = ?", code);
      }
      const games = this.run(oldGames, before.games, EXPIRY_BATCH);
      return rooms.length + games + this.run(unusedLists, before.unusedLists, EXPIRY_BATCH);
    });
  }

  async check(): Promise<void> {
    if (this.hasFailed) {
      // A small write can fit where a commit did not.
      const probe = "INSERT OR REPLACE INTO snapshots VALUES ('', 0, hex(zeroblob(?)))";
      this.transaction(() => this.run(probe, PROBE_BYTES / 2));
      this.transaction(() => this.run("DELETE FROM snapshots WHERE room = ''"));
      this.hasFailed = false;
    }
    // Only a write shows a full disk. This one stores the value that is already there.
    const format = this.row(countSchema, "SELECT user_version AS count FROM pragma_user_version")?.count;
    this.transaction(() => this.db.exec(`PRAGMA user_version = ${format}`));
  }

  async close(): Promise<void> {
    await this.commits.flush();
    try {
      // Leaves everything in the one file, so that copying it is a backup.
      this.db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // On a full disk the commits stay in the write-ahead file, where the next start finds them.
    }
    this.db.close();
    this.unlock();
  }

  private write({ code, epoch, at, length, entries, snapshot, games, wordList }: Commit): boolean {
    // An append checks the epoch by itself, which spares most commits a query.
    const append = "INSERT INTO log SELECT code, ?, ?, ? FROM rooms WHERE code = ? AND epoch = ?";
    const isOwner =
      entries.length > 0
        ? entries.every((body, index) => this.run(append, length + index, at, body, code, epoch) > 0)
        : this.rows(textSchema, "SELECT code AS text FROM rooms WHERE code = ? AND epoch = ?", code, epoch)
            .length > 0;
    if (!isOwner) return false;
    if (snapshot)
      this.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", code, snapshot.length, snapshot.body);
    for (const game of games ?? []) {
      this.run("INSERT INTO games VALUES (?, ?, ?, ?)", game.id, at, game.wordList, game.record);
    }
    if (wordList !== undefined) this.run("UPDATE rooms SET word_list = ? WHERE code = ?", wordList, code);
    return true;
  }

  private transaction<Result>(act: () => Result): Result {
    try {
      return inTransaction(this.db, act);
    } catch (error) {
      // The driver does not reset a statement that has failed.
      this.statements.clear();
      this.hasFailed = true;
      throw error;
    }
  }

  private statement(sql: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.db.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private run(sql: string, ...values: Value[]): number {
    return this.statement(sql).run(values).changes;
  }

  /** Text is read as bytes. On one damaged byte that is not UTF-8, the driver would abort the process. */
  protected override textOf(column: string): string {
    return `CAST(${column} AS BLOB)`;
  }

  protected rows<Row>(schema: z.ZodMiniType<Row>, sql: string, ...values: Value[]): Row[] {
    return this.statement(sql)
      .all(values)
      .map((row) => schema.parse(row));
  }

  private row<Row>(schema: z.ZodMiniType<Row>, sql: string, ...values: Value[]): Row | null {
    return this.rows(schema, sql, ...values)[0] ?? null;
  }
}
