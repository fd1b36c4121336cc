import type { GameTime } from "@going-once/rules";
import {
  type Between,
  earliestCall,
  type Lot,
  type MoveOf,
  nextCall,
  type Table,
} from "@going-once/rules/letter-auction";

export interface NextStep {
  readonly label: string;
  readonly move: MoveOf<"turn-up" | "call">;
  readonly from: GameTime;
}

const CALLS = { once: "Going once", twice: "Going twice", sold: "Sold!" };

/** The one thing that the auctioneer's big button does now. */
export function nextStep(table: Table, phase: Lot | Between): NextStep {
  if (phase.name === "between") {
    const label = table.unsold === "" ? "On to the words" : `Turn up lot ${table.sales.length + 1}`;
    return { label, move: { type: "turn-up", lot: phase.next }, from: 0 };
  }
  const call = nextCall(phase);
  return {
    label: CALLS[call],
    move: { type: "call", lot: phase.id, call, price: phase.price },
    from: earliestCall(phase),
  };
}
