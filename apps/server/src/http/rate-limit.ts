import type { Context } from "hono";
import { type Clock, SECOND } from "../platform/clock.ts";
import { perMinute, TokenBuckets } from "../platform/token-bucket.ts";
import type { Env } from "./replies.ts";
import { addressOf, type Site } from "./site.ts";

/** So many requests a minute from each address. When it says no, it sets the reply's `Retry-After`. */
export class RateLimit {
  private readonly buckets: TokenBuckets<string>;

  constructor(
    clock: Clock,
    private readonly site: Site,
    count: number,
  ) {
    this.buckets = new TokenBuckets(clock, perMinute(count));
  }

  take(c: Context<Env>, key = this.address(c)): boolean {
    return !this.isSpent(c, key) && this.buckets.take(key);
  }

  isSpent(c: Context<Env>, key = this.address(c)): boolean {
    const wait = this.buckets.waitFor(key);
    if (wait > 0) c.header("retry-after", String(Math.ceil(wait / SECOND)));
    return wait > 0;
  }

  private address(c: Context<Env>): string {
    return addressOf(this.site, c.env.incoming);
  }
}
