import { setImmediate as nextTurn } from "node:timers/promises";
import { type Clock, systemClock } from "../platform/clock.ts";
import type { Commit } from "./store.ts";

/**
 * A transaction costs as much as several moves. Once `rooms` rooms commit `within` so many milliseconds, a commit
 * waits for others to share one with: for a screen's frame at most, or until `enough` are waiting.
 */
export const BUSY = { rooms: 16, within: 100, wait: 16, enough: 32 };

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (owned: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Writes all of them or none, and says for each whether its writer owns its room. */
type WriteAll = (commits: readonly Commit[]) => readonly boolean[] | Promise<readonly boolean[]>;

/** Gathers the commits of one turn of the event loop, or of the last write's wait, into one transaction. */
export class GroupCommit {
  private waiting: Waiting[] = [];
  private writing: Promise<void> | null = null;
  /** The rooms that have committed since `countedFrom`. */
  private readonly rooms = new Set<string>();
  private countedFrom = 0;
  private busyUntil = 0;
  private stopGathering = (): void => {};

  constructor(
    private readonly writeAll: WriteAll,
    private readonly clock: Clock = systemClock,
  ) {}

  add(commit: Commit): Promise<boolean> {
    const answer = new Promise<boolean>((resolve, reject) => this.waiting.push({ commit, resolve, reject }));
    this.count(commit.code);
    if (this.waiting.length === BUSY.enough) this.stopGathering();
    this.writing ??= this.drain();
    return answer;
  }

  /** Waits until every commit has its answer. */
  async flush(): Promise<void> {
    await this.writing;
  }

  private count(code: string): void {
    const now = this.clock.now();
    if (Math.abs(now - this.countedFrom) > BUSY.within) {
      this.rooms.clear();
      this.countedFrom = now;
    }
    if (this.rooms.add(code).size >= BUSY.rooms) this.busyUntil = now + 2 * BUSY.within;
  }

  private gather(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(BUSY.wait, resolve);
      this.stopGathering = () => {
        cancel();
        resolve();
      };
    });
  }

  private async drain(): Promise<void> {
    do {
      if (this.clock.now() < this.busyUntil && this.waiting.length < BUSY.enough) await this.gather();
      await nextTurn();
      await this.write(this.waiting.splice(0));
    } while (this.waiting.length > 0);
    this.writing = null;
  }

  private async write(batch: readonly Waiting[]): Promise<void> {
    try {
      const owned = await this.writeAll(batch.map(({ commit }) => commit));
      for (const [index, { resolve }] of batch.entries()) resolve(owned[index] === true);
    } catch (error) {
      // One room's bad commit must not fail the others that shared its transaction.
      if (batch.length > 1) await Promise.all(batch.map((one) => this.write([one])));
      else batch[0]?.reject(error);
    }
  }
}
