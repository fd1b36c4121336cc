// Two processes on one database take rooms from each other unless they share a Redis. The later one gives way.
// Each renews a row of its own, since a pooler cannot hold a lock for a client.
import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { SECOND } from "../platform/clock.ts";
import { messageOf, NotNowError, StartError } from "../platform/start-error.ts";
import type { ServerProcess, Store } from "../storage/store.ts";
import type { RedisLink } from "./redis.ts";

const RENEW_EVERY = SECOND;
const GONE_AFTER = 4 * SECOND;
/** A process that is still listed after this long was not killed just before we first looked. */
const SURE_AFTER = GONE_AFTER + RENEW_EVERY;

export class ProcessCheck {
  /** Whether an earlier process, with which this one cannot work, is using the database. */
  isInConflict = false;
  private readonly id = randomUUID();
  private rivalSince: number | null = null;
  private readonly stopping = new AbortController();
  private watching: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly redis: RedisLink | null,
    private readonly log: Logger,
  ) {}

  /** Waits out a process that has just been killed, and refuses to start beside one that is alive. */
  async start(): Promise<void> {
    if (!this.store.noteProcess) return;
    for (;;) {
      const rival = await this.look().catch((error: unknown) => {
        throw new NotNowError(messageOf(error));
      });
      if (!rival) break;
      if (this.isInConflict) throw new StartError(this.describe(rival));
      await sleep(RENEW_EVERY / 4);
    }
    this.watching = this.watch();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.watching;
    // If this fails, the row goes stale by itself.
    await this.store.forgetProcess?.(this.id).catch(() => {});
  }

  /** A process that was frozen or cut off may find that another has started meanwhile. */
  private async watch(): Promise<void> {
    const { signal } = this.stopping;
    while (await sleep(RENEW_EVERY, true, { signal, ref: false }).catch(() => false)) {
      const wasInConflict = this.isInConflict;
      // While the database is down, commits and the health check report it.
      const rival = await this.look().catch(() => undefined);
      if (rival && this.isInConflict && !wasInConflict)
        this.log.error({ why: this.describe(rival) }, "another process is using the database");
    }
  }

  private async look(): Promise<ServerProcess | undefined> {
    const began = performance.now();
    const rival = await this.findRival();
    this.rivalSince = rival ? (this.rivalSince ?? performance.now()) : null;
    this.isInConflict = this.rivalSince !== null && began - this.rivalSince > SURE_AFTER;
    return rival;
  }

  private async findRival(): Promise<ServerProcess | undefined> {
    const { id, redis } = this;
    const isListed = await redis?.listProcess(id);
    const name = `${hostname()}, pid ${process.pid}`;
    const own: ServerProcess = { id, name, redis: redis ? (isListed ? "up" : "down") : "none" };
    for (const other of (await this.store.noteProcess?.(own, GONE_AFTER)) ?? []) {
      if (!redis || other.redis === "none") return other;
      if (isListed && other.redis === "up" && (await redis.lacksProcess(other.id))) return other;
    }
    return undefined;
  }

  private describe({ name, redis }: ServerProcess): string {
    const ours = this.redis ? "it uses another Redis" : "this one has no Redis";
    const cause = redis === "none" ? "it has no Redis" : ours;
    return `Another Going Once process (${name}) is using this database, and ${cause}, so each would take the other's rooms. Stop one, or give both the same --redis-url.`;
  }
}
