// Whether SQLite's log is worth being a linked list: the same entries into our table, and into one with an index.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SqliteConnection } from "../../apps/server/src/storage/sqlite/connection.ts";
import { Log } from "../../apps/server/src/storage/sqlite/log.ts";
import { openMigrated } from "../../apps/server/src/storage/sqlite/schema.ts";
import { quantile } from "../auction/load.ts";
import type { Measure } from "./measure.ts";

const ROOMS = 2000;
const ENTRY = JSON.stringify({
  type: "command",
  at: 1_800_000_000_000,
  by: 2,
  n: 140,
  inputs: [{ at: 123_456, kind: "move", by: 1, move: { type: "bid", lot: 17, amount: 12 } }],
});

/** Gives a function that appends entries, `batch` to a commit, and says what each cost in microseconds. */
function appender(file: string, isIndexed: boolean): (entries: number, batch: number) => number {
  const sql = new SqliteConnection(openMigrated(file));
  if (isIndexed) sql.db.exec("CREATE UNIQUE INDEX log_by_room ON log (room, place)");
  const codes = Array.from({ length: ROOMS }, (_, room) =>
    ((room * 7919) % 100_003).toString(36).padStart(6, "A"),
  );
  for (const code of codes) sql.run("INSERT INTO rooms VALUES (?, 1, NULL, NULL, 0, NULL, 0, 0)", [code]);
  const log = new Log(sql);
  let made = 0;
  const next = () => {
    const [code = "", length] = [codes[made % ROOMS], Math.floor(made++ / ROOMS)];
    return { code, epoch: 1, at: made, length, entries: [ENTRY] };
  };
  return (entries, batch) => {
    const before = process.cpuUsage();
    for (let sent = 0; sent < entries; sent += batch)
      if (log.append(Array.from({ length: batch }, next)).includes(false))
        throw new Error("An entry was refused.");
    const { user, system } = process.cpuUsage(before);
    return (user + system) / entries;
  };
}

export const log: Measure = async function* ({ quick }) {
  const [earlier, entries, rounds] = quick ? [16_000, 1600, 1] : [320_000, 16_000, 5];
  const folder = mkdtempSync(join(tmpdir(), "going-once-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const [list, index] = [appender(join(folder, "list.db"), false), appender(join(folder, "index.db"), true)];
  for (const append of [list, index]) append(earlier, 32);
  for (const batch of [1, 8, 32]) {
    const taken = Array.from({ length: rounds }, () => ({
      list: list(entries, batch),
      index: index(entries, batch),
    }));
    const median = (name: "list" | "index"): number =>
      quantile(
        taken.map((round) => round[name]),
        0.5,
      );
    yield {
      batch,
      listMicros: median("list"),
      indexMicros: median("index"),
      ratio: median("index") / median("list"),
    };
  }
};
