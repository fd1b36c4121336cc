import { type Options, POINTS_PER_TILE } from "@going-once/rules/letter-auction";

/** What so many tiles earn on average, in tokens. */
export function worth({ tokensPerPoint }: Options, tiles: number): number {
  return POINTS_PER_TILE * tiles * tokensPerPoint;
}

/** Three amounts to bid with one tap: the least that leads, and two steps towards a fair price or past it. */
export function ladder(least: number, fairPrice: number, purse: number): number[] {
  const step = Math.max(1, Math.round(fairPrice / 10));
  // A step that the purse cannot reach becomes the whole purse, once.
  const rung = (below: number, atLeast: number): number => {
    const amount = Math.max(below + step, Math.round(atLeast));
    return below < purse ? Math.min(amount, purse) : amount;
  };
  const second = rung(least, fairPrice * 0.4);
  return [least, second, rung(second, fairPrice * 0.7)];
}
