import { availableParallelism } from "node:os";
import type { Limits } from "@going-once/protocol";
import { Tinypool } from "tinypool";
import { MINUTE, SECOND } from "../platform/clock.ts";
import type { TaskInput, TaskName, TaskOutput } from "./tasks.ts";

/**
 * Who is waiting for a task: a bot; a room in play, for its word list; a host, for an upload or a report; or a
 * review. Each has threads and a queue of its own, so that none waits behind another.
 */
export type Lane = "bots" | "rooms" | "hosts" | "reviews";

export interface WorkerPool {
  run<Name extends TaskName>(
    lane: Lane,
    name: Name,
    input: TaskInput<Name>,
  ): Promise<Awaited<TaskOutput<Name>>>;
  close(): Promise<void>;
}

export class QueueFull extends Error {}

const MOST_BOT_THREADS = 4;
/** A file that takes more ends its own thread, and not the server. */
const BACKGROUND_HEAP_MB = 1024;

/** A thread starts when it has work, and ends soon after it has none, which frees its memory. */
export function startWorkerPool(entry: URL, limits: Limits): WorkerPool {
  const common = { filename: entry.href, minThreads: 0 };
  const botThreads = Math.max(1, Math.min(MOST_BOT_THREADS, availableParallelism() - 1));
  const background = (): Tinypool =>
    new Tinypool({
      ...common,
      maxThreads: 1,
      idleTimeout: 20 * SECOND,
      resourceLimits: { maxOldGenerationSizeMb: BACKGROUND_HEAP_MB },
    });
  const lanes: Record<Lane, { threads: Tinypool; mostWaiting?: number }> = {
    // Live play is never refused: a seat has one task at a time, and a room a few.
    bots: { threads: new Tinypool({ ...common, maxThreads: botThreads, idleTimeout: MINUTE }) },
    rooms: { threads: background() },
    hosts: { threads: background(), mostWaiting: limits.waitingUploads },
    reviews: { threads: background(), mostWaiting: limits.waitingReviews },
  };
  const underWay: Record<Lane, number> = { bots: 0, rooms: 0, hosts: 0, reviews: 0 };
  return {
    async run(lane, name, input) {
      const { threads, mostWaiting = Infinity } = lanes[lane];
      if (underWay[lane] > mostWaiting) throw new QueueFull(`The queue for ${lane} is full`);
      underWay[lane]++;
      try {
        return await threads.run({ name, input });
      } finally {
        underWay[lane]--;
      }
    },
    close: async () => void (await Promise.all(Object.values(lanes).map(({ threads }) => threads.destroy()))),
  };
}
