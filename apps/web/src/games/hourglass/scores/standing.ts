import { nth } from "@going-once/rules";
import {
  collectionOf,
  type Majority,
  majorities,
  type Pick,
  scores,
  type Table,
} from "@going-once/rules/hourglass";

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

/** By seat, the scores just before a pick and just after it. */
export function scoresAround(
  { picks, players, options }: Table,
  { round, seat }: Pick,
): [number[], number[]] {
  const index = picks.findIndex((each) => each.round === round && each.seat === seat);
  const after = (count: number): number[] =>
    scores(
      players.map((_, each) => collectionOf(picks.slice(0, count), each)),
      options,
    );
  return [after(index), after(index + 1)];
}

/** What a pick did to its picker's score at the time. */
export function changeFrom(table: Table, pick: Pick): number {
  const [before, after] = scoresAround(table, pick);
  return nth(after, pick.seat) - nth(before, pick.seat);
}
