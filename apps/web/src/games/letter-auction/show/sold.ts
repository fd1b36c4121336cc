import type { Table } from "@going-once/rules/letter-auction";
import { useEffect, useState } from "react";
import { useEvents } from "../../shared/events.ts";
import type { Props } from "../props.ts";

/**
 * The phase to draw. When the clock sells, the next lot is up at once, and its opening allows for showing the sale.
 * So a big screen keeps the sold lot on the block for that long.
 */
export function usePhaseShown(props: Props): Table["phase"] {
  const { phase, rules, sales } = props.table;
  const [sale, setSale] = useState<{ since: number } | null>(null);
  useEvents(props, (events) => {
    if (events.some(({ type }) => type === "sold")) setSale({ since: props.now() });
  });
  useEffect(() => {
    const timer = sale && setTimeout(() => setSale(null), rules.showSale);
    return () => clearTimeout(timer ?? undefined);
  }, [sale, rules.showSale]);
  if (!sale || phase.name === "between") return phase;
  return { name: "between", next: sales.length + 1, since: sale.since, canUndo: true };
}
