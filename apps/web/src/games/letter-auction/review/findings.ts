import { nth } from "@going-once/rules";
import type { State } from "@going-once/rules/letter-auction";
import { type Priced, pricedSales } from "../purchases.ts";

export interface Purchase extends Priced {
  /** From 1, in the order of sale. */
  readonly lot: number;
  /** The last step at which the lot was still up. */
  readonly step: number;
}

export interface Valued extends Purchase {
  readonly earned: number;
}

export function purchasesOf(states: readonly State[]): Purchase[] {
  const { table, hands } = nth(states, states.length - 1);
  return pricedSales(table, hands).map((sale, index) => {
    const lastUp = states.findLastIndex((state) => state.table.sales.length <= index);
    return { ...sale, lot: index + 1, step: Math.max(0, lastUp) };
  });
}
