// On a busy server, rooms take their inputs together. They then share a transaction, and code that is still in
// the processor's cache. An input keeps the time at which it arrived.
import { type Clock, systemClock } from "../../platform/clock.ts";

/** Once `rooms` rooms move `within` so many milliseconds, each waits a screen's frame at most, or for `enough`. */
export const BUSY = { rooms: 16, within: 100, wait: 16, enough: 32 };

interface Batch {
  size: number;
  readonly due: Promise<void>;
  start(): void;
}

export class Batching {
  /** The rooms that have moved since `countedFrom`. */
  private readonly rooms = new Set<string>();
  private countedFrom = 0;
  private busyUntil = 0;
  private batch: Batch | null = null;

  constructor(private readonly clock: Clock = systemClock) {}

  /** What a room should wait for before it takes its inputs. Null on a quiet server. */
  turnFor(code: string): Promise<void> | null {
    if (!this.isBusyWith(code)) return null;
    const batch = this.batch ?? this.newBatch();
    this.batch = batch;
    if (++batch.size === BUSY.enough) batch.start();
    return batch.due;
  }

  private isBusyWith(code: string): boolean {
    const now = this.clock.now();
    if (Math.abs(now - this.countedFrom) > BUSY.within) {
      this.rooms.clear();
      this.countedFrom = now;
    }
    if (this.rooms.add(code).size >= BUSY.rooms) this.busyUntil = now + 2 * BUSY.within;
    return now < this.busyUntil;
  }

  private newBatch(): Batch {
    let start = (): void => {};
    const due = new Promise<void>((resolve) => {
      start = () => {
        cancel();
        this.batch = null;
        resolve();
      };
    });
    const cancel = this.clock.after(BUSY.wait, start);
    return { size: 0, due, start };
  }
}
