import { sum } from "@going-once/rules";
import { REACTIONS, type RoomView } from "@going-once/rules/room";

/** Some of one emoji, which came together. `by` is known when there was only one. */
export interface Burst {
  readonly emoji: string;
  readonly count: number;
  readonly by: number | null;
}

type Reacted = Pick<RoomView, "reaction" | "reactions">;

/** The reactions that came between two views of a room. */
export function burstsBetween(before: Reacted, { reaction, reactions }: Reacted): Burst[] {
  return REACTIONS.flatMap((emoji) => {
    const count = (reactions[emoji] ?? 0) - (before.reactions[emoji] ?? 0);
    return count > 0
      ? [{ emoji, count, by: count === 1 && reaction?.emoji === emoji ? reaction.by : null }]
      : [];
  });
}

/** One for each emoji, in the buttons' order, so that a count changes in its place. `rank` is 0 for the commonest. */
export function pooled(bursts: readonly Burst[]): (Burst & { readonly rank: number })[] {
  const pools = REACTIONS.flatMap((emoji) => {
    const own = bursts.filter((burst) => burst.emoji === emoji);
    const count = sum(own.map((burst) => burst.count));
    return count > 0 ? [{ emoji, count, by: bursts.length === 1 ? (own[0]?.by ?? null) : null }] : [];
  });
  const ranked = pools.toSorted((a, b) => b.count - a.count);
  return pools.map((pool) => ({ ...pool, rank: ranked.indexOf(pool) }));
}
