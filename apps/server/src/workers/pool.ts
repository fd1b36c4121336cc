import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { MINUTE } from "../platform/clock.ts";
import type { TaskInput, TaskName, TaskOutput } from "./tasks.ts";

export interface WorkerPool {
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<Awaited<TaskOutput<Name>>>;
  close(): Promise<void>;
}

const MOST_BOT_THREADS = 4;
const MOST_QUEUED = 32;
/** A file that takes more ends its own thread, and not the server. */
const BACKGROUND_HEAP_MB = 1024;

/** Bots have threads of their own, so that a long review or word list never makes one miss a lot. */
export function startWorkerPool(entry: URL): WorkerPool {
  const common = { filename: entry.href, minThreads: 0, idleTimeout: 5 * MINUTE };
  const botThreads = Math.max(1, Math.min(MOST_BOT_THREADS, availableParallelism() - 1));
  const bots = new Tinypool({ ...common, maxThreads: botThreads });
  const background = new Tinypool({
    ...common,
    maxThreads: 1,
    maxQueue: MOST_QUEUED,
    resourceLimits: { maxOldGenerationSizeMb: BACKGROUND_HEAP_MB },
  });
  return {
    run: (name, input) => (name === "move" ? bots : background).run({ name, input }),
    close: async () => void (await Promise.all([bots.destroy(), background.destroy()])),
  };
}
