// A crowd's reactions, gathered so that a thousand of them cost the room one commit and each viewer one update.
import { accept, type Refusal } from "@going-once/rules";
import type { PersonId } from "@going-once/rules/room";
import { SECOND } from "../../platform/clock.ts";
import { TokenBucket } from "../../platform/token-bucket.ts";
import type { Journal } from "../log/journal.ts";
import type { Services } from "../services.ts";

const POOLED_FOR = SECOND / 2;
/** A table of friends who all laugh at once is not a crowd. */
const BURST_SECONDS = 3;

interface Pooled {
  readonly by: PersonId;
  readonly emoji: string;
  readonly done: (refusal: Refusal | null) => void;
}

export class ReactionPool {
  private readonly singly: TokenBucket;
  private waiting: Pooled[] = [];

  constructor(
    private readonly services: Services,
    private readonly journal: Journal,
  ) {
    const { reactionsPerSecond } = services.limits;
    const rate = { burst: reactionsPerSecond * BURST_SECONDS, perMs: reactionsPerSecond / SECOND };
    this.singly = new TokenBucket(services.clock, rate);
  }

  /** False while the room is quiet enough for this one to be a command like any other. */
  take(reaction: Pooled): boolean {
    if (this.waiting.length === 0) {
      if (this.singly.take()) return false;
      this.services.clock.after(POOLED_FOR, () => this.flush());
    }
    this.waiting.push(reaction);
    return true;
  }

  flush(): void {
    const reactions = this.waiting.splice(0);
    if (reactions.length === 0) return;
    this.journal.submit({
      make: () => accept({ type: "reactions", pooled: reactions.map(({ by, emoji }) => ({ by, emoji })) }),
      done(refusal) {
        for (const { done } of reactions) done(refusal);
      },
    });
  }
}
