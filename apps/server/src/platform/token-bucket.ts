import { type Clock, MINUTE } from "./clock.ts";

export interface Rate {
  readonly burst: number;
  readonly perMs: number;
}

export function perMinute(count: number, burst = count): Rate {
  return { burst, perMs: count / MINUTE };
}

/** A token bucket. It is synchronous, since it guards every message, and runs on the server's clock. */
export class TokenBucket {
  private left: number;
  private at: number;

  constructor(
    private readonly clock: Clock,
    private readonly rate: Rate,
  ) {
    this.left = rate.burst;
    this.at = clock.now();
  }

  remaining(): number {
    const now = this.clock.now();
    this.left = Math.min(this.rate.burst, this.left + Math.max(0, now - this.at) * this.rate.perMs);
    this.at = now;
    return this.left;
  }

  take(): boolean {
    if (this.remaining() < 1) return false;
    this.left--;
    return true;
  }
}

/** A bucket for each address or person. Full ones are forgotten, so the map stays small. */
export class TokenBuckets<Key> {
  private readonly each = new Map<Key, TokenBucket>();
  private sweptAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly rate: Rate,
  ) {}

  take(key: Key): boolean {
    this.sweep();
    const bucket = this.each.get(key) ?? new TokenBucket(this.clock, this.rate);
    this.each.set(key, bucket);
    return bucket.take();
  }

  /** Milliseconds until this key may take one. */
  waitFor(key: Key): number {
    return Math.max(0, 1 - (this.each.get(key)?.remaining() ?? 1)) / this.rate.perMs;
  }

  private sweep(): void {
    if (this.clock.now() < this.sweptAt + MINUTE) return;
    this.sweptAt = this.clock.now();
    for (const [key, bucket] of this.each) if (bucket.remaining() >= this.rate.burst) this.each.delete(key);
  }
}
