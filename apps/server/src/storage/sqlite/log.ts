// Every room's entries, in one table that grows only at its end. An index by room would cost each
// move a scattered page on disk. Instead an entry names the one before it, and a room its last.
import { nth, times } from "@going-once/rules";
import * as z from "zod/mini";
import { countSchema, entrySchema, text } from "../sql-store.ts";
import type { Commit, Entry } from "../store.ts";
import { asBytes, type Connection, type Value } from "./connection.ts";

/** `rooms.last_entry` is brought up to date this often. Opening the database reads the entries since. */
export const MARK_EVERY = 20_000;
const COLUMNS = 6;
/** At n, the statement that adds n entries. */
const INSERTS = times(33, (rows) => `INSERT INTO log VALUES ${times(rows, () => "(?, ?, ?, ?, ?, ?)")}`);
const MOST_VALUES = (INSERTS.length - 1) * COLUMNS;

/** Where a room's log ends, and who may add to it. */
const endSchema = z.object({ epoch: z.int(), last: z.nullable(z.int()), length: z.int() });
type End = z.infer<typeof endSchema>;
/** Epoch 0 belongs to whoever is making the room. */
const NO_ROOM: End = { epoch: 0, last: null, length: 0 };

const MARKED_END = `SELECT epoch, last_entry AS last, coalesce(place + 1, 0) AS length
  FROM rooms LEFT JOIN log ON id = last_entry WHERE code = ?`;
const UNMARKED_ENDS = `SELECT ${asBytes("code")} AS code, epoch, max(id) AS last, place + 1 AS length
  FROM log CROSS JOIN rooms ON code = room WHERE id > ? GROUP BY code`;
const MARK = "UPDATE rooms SET last_entry = value FROM json_each(?) WHERE code = key";
/** From entry ?1 back to place ?2. A damaged link ends it: it cannot loop, or cross to another room. */
const CHAIN = `WITH RECURSIVE chain AS (
  SELECT * FROM log WHERE id = ?1 AND place >= ?2
  UNION ALL
  SELECT log.* FROM chain JOIN log ON log.id = chain.previous
  WHERE log.id < chain.id AND log.room = chain.room AND log.place >= ?2
)`;

export class Log {
  /** The rooms that have had an entry since the last mark. No other process writes, so this stays true. */
  private readonly ends = new Map<string, End>();
  private marked: number;
  private latest: number;

  constructor(private readonly sql: Connection) {
    const most = (column: string, table: string): number =>
      sql.rows(countSchema, `SELECT coalesce(max(${column}), 0) AS count FROM ${table}`)[0]?.count ?? 0;
    this.marked = most("last_entry", "rooms");
    this.latest = Math.max(this.marked, most("id", "log"));
    for (const { code, ...end } of sql.rows(z.extend(endSchema, { code: text }), UNMARKED_ENDS, [
      this.marked,
    ]))
      this.ends.set(code, end);
  }

  /**
   * Adds the entries of each commit whose writer holds the room's epoch and knows the log's length, and
   * says which those were. `alongside` is then called with the same answer, in the same transaction.
   */
  append(commits: readonly Commit[], alongside?: (taken: readonly boolean[]) => void): boolean[] {
    if (this.latest >= this.marked + MARK_EVERY) this.mark();
    const moved = new Map<string, End>();
    const values: Value[] = [];
    let id = this.latest;
    const taken = commits.map(({ code, epoch, at, length, entries }) => {
      const end = moved.get(code) ?? this.endOf(code);
      if (end.epoch !== epoch || end.length !== length) return false;
      let { last } = end;
      let place = length;
      for (const body of entries) {
        values.push(++id, last, code, place++, at, body);
        last = id;
      }
      if (place > length) moved.set(code, { epoch, last, length: place });
      return true;
    });

    if (!alongside && values.length <= MOST_VALUES) this.insert(values);
    else {
      this.sql.transaction(() => {
        for (let at = 0; at < values.length; at += MOST_VALUES)
          this.insert(values.slice(at, at + MOST_VALUES));
        alongside?.(taken);
      });
    }
    // Only now, so that a write which fails leaves no trace here either.
    this.latest = id;
    for (const [code, end] of moved) this.ends.set(code, end);
    return taken;
  }

  /** A room has passed to a new owner. */
  noteEpoch(code: string, epoch: number): void {
    const end = this.ends.get(code);
    if (end) this.ends.set(code, { ...end, epoch });
  }

  read(code: string, skip: number): Entry[] {
    const sql = `${CHAIN} SELECT place, ${asBytes("body")} AS body FROM chain ORDER BY place`;
    return this.sql.rows(entrySchema, sql, [this.endOf(code).last, skip]);
  }

  /** Deletes a room's entries. Call `mark` first. */
  erase(code: string): void {
    this.sql.run(`${CHAIN} DELETE FROM log WHERE id IN (SELECT id FROM chain)`, [this.endOf(code).last, 0]);
  }

  /** Brings every `rooms.last_entry` up to date at once, so no entry below the highest of them is missed. */
  mark(): void {
    const lasts = Object.fromEntries([...this.ends].map(([code, { last }]) => [code, last]));
    this.sql.run(MARK, [JSON.stringify(lasts)]);
    this.ends.clear();
    this.marked = this.latest;
  }

  private endOf(code: string): End {
    return this.ends.get(code) ?? this.sql.rows(endSchema, MARKED_END, [code])[0] ?? NO_ROOM;
  }

  private insert(values: Value[]): void {
    if (values.length > 0) this.sql.run(nth(INSERTS, values.length / COLUMNS), values);
  }
}
