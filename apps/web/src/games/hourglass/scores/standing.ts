import { type Majority, majorities, scores, type Table } from "@going-once/rules/hourglass";

export interface Standing {
  /** Every number of the deck, lowest first. */
  readonly numbers: readonly Majority[];
  /** By seat: the scores if the game ended now. */
  readonly scores: readonly number[];
}

export function standingOf({ players, options }: Table): Standing {
  const collections = players.map(({ collection }) => collection);
  return { numbers: majorities(collections, options), scores: scores(collections, options) };
}
