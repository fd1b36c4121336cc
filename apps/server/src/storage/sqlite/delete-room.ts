import type { SqliteConnection } from "./connection.ts";

/** From the room's last entry back, as it is read. The log has no index by room. */
const ENTRIES = `WITH RECURSIVE chain AS (
    SELECT id, previous FROM log WHERE id = (SELECT last_entry FROM rooms WHERE code = ?1) AND room = ?1
    UNION ALL
    SELECT log.id, log.previous FROM chain JOIN log ON log.id = chain.previous
    WHERE log.id < chain.id AND log.room = ?1
  )
  DELETE FROM log WHERE id IN (SELECT id FROM chain)`;

/** In a log that has just been marked. */
export function deleteRoom(sql: SqliteConnection, code: string, games: readonly string[]): void {
  sql.transaction(() => {
    sql.run(ENTRIES, [code]);
    sql.run("DELETE FROM snapshots WHERE room = ?", [code]);
    sql.run("DELETE FROM rooms WHERE code = ?", [code]);
    sql.run("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))", [JSON.stringify(games)]);
  });
}
