import {
  type Hand,
  holds,
  type Letters,
  looseTiles,
  readyCommissions,
} from "@going-once/rules/letter-auction";

/** The commissions that a trade's new rack can spell and the old one could not. A made one keeps its tiles. */
export function finishedBy(before: Letters, after: Letters, hand: Hand, kept: readonly string[]): string[] {
  const made = hand.commissions.map(({ word }) => word).filter((word) => hand.words.includes(word));
  const waiting = hand.commissions.filter(
    ({ word }) => !made.includes(word) && !holds(looseTiles(before, made), word),
  );
  const stillMade = made.filter((word) => kept.includes(word));
  return readyCommissions(looseTiles(after, stillMade), waiting);
}
