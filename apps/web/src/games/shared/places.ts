import { nth, type Seat } from "@going-once/rules";

/** The seats from the highest score to the lowest, and in seat order where they tie. */
export function ranked(scores: readonly number[]): Seat[] {
  return [...scores.keys()].sort((a, b) => nth(scores, b) - nth(scores, a));
}

/** From 1. Equal scores share a place. */
export function placeOf(scores: readonly number[], seat: Seat): number {
  return 1 + scores.filter((score) => score > nth(scores, seat)).length;
}
