/** The first of the items with the highest merit. */
export function bestBy<Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const its = merit(item);
    if (its > highest) [best, highest] = [item, its];
  }
  return best;
}
