import { setImmediate as nextTurn } from "node:timers/promises";
import type { Commit } from "./store.ts";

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

  constructor(private readonly writeAll: WriteAll) {}

  add(commit: Commit): Promise<boolean> {
    this.writing ??= this.drain();
    return new Promise((resolve, reject) => this.waiting.push({ commit, resolve, reject }));
  }

  /** Waits until every commit has its answer. */
  async flush(): Promise<void> {
    await this.writing;
  }

  private async drain(): Promise<void> {
    do {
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
