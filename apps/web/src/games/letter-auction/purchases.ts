// What each lot cost, and what it earned.
import { nth, sum } from "@going-once/rules";
import { type Hand, type Sale, type Table, wordScore } from "@going-once/rules/letter-auction";
import { copies } from "./copies.ts";

type Made = Pick<Hand, "words" | "commissions">;

export interface Priced extends Sale {
  /** The price, in points. */
  readonly cost: number;
  /** What its tiles earned in the buyer's words; null if the buyer traded one of its letters away. */
  readonly earned: number | null;
}

type Valued<Each> = Each & { readonly earned: number };

/** A word's points are shared among its letters, and a letter's among all the copies in the rack. */
function earnings(letter: string, rack: string, { words, commissions }: Made): number {
  return (
    sum(words.map((word) => (copies(word, letter) * wordScore(word, commissions)) / word.length)) /
    copies(rack, letter)
  );
}

/** `made` is by seat. */
export function pricedSales(table: Table, made: readonly Made[]): Priced[] {
  return table.sales.map((sale) => {
    const { seat } = sale;
    const parted = table.trades
      .map(({ from, to, give, get }) => (from === seat ? give.tiles : to === seat ? get.tiles : ""))
      .join("");
    const letters = [...sale.tiles];
    const earned = letters.some((letter) => parted.includes(letter))
      ? null
      : sum(letters.map((letter) => earnings(letter, nth(table.bidders, seat).tiles, nth(made, seat))));
    return { ...sale, cost: sale.price / table.options.tokensPerPoint, earned };
  });
}

export function profitOf({ earned, cost }: Valued<Priced>): number {
  return earned - cost;
}

/** The lots that made the most and the least. With no difference between them there is neither. */
export function extremes<Each extends Priced>(
  sales: readonly Each[],
): { best: Valued<Each>; worst: Valued<Each> } | null {
  const ranked = sales
    .filter((one): one is Valued<Each> => one.earned !== null)
    .sort((a, b) => profitOf(b) - profitOf(a));
  const [best] = ranked;
  const worst = ranked.at(-1);
  return best && worst && profitOf(best) > profitOf(worst) ? { best, worst } : null;
}
