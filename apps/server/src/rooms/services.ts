import type { Limits } from "@going-once/protocol";
import type { Logger } from "pino";
import type { Clock } from "../platform/clock.ts";
import type { Counts } from "../platform/metrics.ts";
import type { Secrets } from "../platform/secrets.ts";
import type { Store } from "../storage/store.ts";
import type { ListFiles } from "../workers/list-files.ts";
import type { WorkerPool } from "../workers/pool.ts";
import type { WordLists } from "../workers/word-lists.ts";
import type { Rush } from "./connections/returns.ts";
import type { Batching } from "./log/batching.ts";

/** What one server shares among its rooms and routes. */
export interface Services {
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly store: Store;
  readonly workers: WorkerPool;
  readonly listFiles: ListFiles;
  readonly wordLists: WordLists;
  readonly limits: Limits;
  readonly log: Logger;
  readonly counts: Counts;
  readonly rush: Rush;
  readonly batching: Batching;
}
