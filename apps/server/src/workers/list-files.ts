import { subtle } from "node:crypto";
import type { Result } from "@going-once/rules";
import { LRUCache } from "lru-cache";
import { MINUTE } from "../platform/clock.ts";
import type { WorkerPool } from "./pool.ts";
import type { ListFile, ReadList } from "./tasks.ts";

const READINGS = { max: 100, maxSize: 16 * 2 ** 20, ttl: 2 * MINUTE, ttlAutopurge: true };

/** Reads uploaded files. A preview and the upload that follows it, or many hosts' copies of a file, are read once. */
export class ListFiles {
  private readonly readings = new LRUCache<string, Result<ReadList>, ListFile>({
    ...READINGS,
    sizeCalculation: (read) => 1 + (read.ok ? read.value.text.length : 0),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.workers.run("hosts", "readList", context),
  });

  constructor(private readonly workers: WorkerPool) {}

  async read(file: ListFile): Promise<Result<ReadList>> {
    const { bytes, ...how } = file;
    // This hash is worked out off the thread that serves rooms.
    const hash = Buffer.from(await subtle.digest("SHA-256", bytes)).toString("base64");
    return this.readings.forceFetch(`${hash} ${JSON.stringify(how)}`, { context: file });
  }
}
