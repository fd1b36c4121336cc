import { nth, type Random } from "@going-once/rules";

const STEPS = 2 ** 20;

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.below(STEPS) / STEPS;
}

export function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return nth(items, random.below(items.length));
}
