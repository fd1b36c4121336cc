// The moves that a character leans to, whether or not they are best.
import { nth } from "@going-once/rules";
import type { Knowledge, Rank } from "./knowledge.ts";
import type { Choice } from "./playout.ts";

/** How much a choice appeals: 1 for each card that suits the habit, and −1 for one that goes against it. */
export type Habit = (choice: Choice, knowledge: Knowledge) => number;

/** A number has as many copies as its size, so these are the rare ones. */
const RARE_UP_TO = 3;

/** Picks the stacks that hold such cards, and keeps one as its bid. */
function collects(isWanted: (kind: number, knowledge: Knowledge) => boolean): Habit {
  return ({ rank, stack }, knowledge) => {
    const wants = (card: Rank | null): boolean => {
      if (card === null) return false;
      const kind = nth(knowledge.kinds, card);
      return nth(knowledge.numbers, kind) > 0 && isWanted(kind, knowledge);
    };
    if (rank !== null) return wants(rank) ? -1 : 0;
    return nth(knowledge.stacks, stack).filter((slot) => wants(slot.rank)).length;
  };
}

export const hoards = collects(
  (kind, { seat, numbers, held }) => (held[seat * numbers.length + kind] ?? 0) > 0,
);

export const likesRare = collects((kind, { numbers }) => nth(numbers, kind) <= RARE_UP_TO);

export const keepsLowest: Habit = ({ rank }, { seat, hands }) =>
  rank !== null && nth(hands, seat).every((other) => other === null || other >= rank) ? -1 : 0;

export const pilesUp: Habit = ({ rank, stack }, { seat, stacks }) =>
  rank === null ? 0 : nth(stacks, stack).filter(({ by }) => by === seat).length;

/** Picks a stack by its top card. */
export const trustsTop: Habit = ({ rank, stack }, { stacks, numbers, kinds }) => {
  const top = nth(stacks, stack).at(-1)?.rank ?? null;
  return rank !== null || top === null ? 0 : nth(numbers, nth(kinds, top));
};
