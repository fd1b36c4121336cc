// The auction that every server plays: each lot gets 17 rising bids, and is sold when the other three pass.
export const BIDDERS = 4;
export const LOTS = 200;
export const TOKENS = 9999;
const BIDS = 17;
export const MOVES_A_LOT = BIDS + BIDDERS - 1;

export type Move =
  | { readonly type: "bid"; readonly lot: number; readonly amount: number }
  | { readonly type: "pass"; readonly lot: number };

/** The move that follows `made` moves, and who makes it. */
export function nextMove(made: number): { seat: number; move: Move } {
  const [lot, step] = [Math.floor(made / MOVES_A_LOT) + 1, made % MOVES_A_LOT];
  const move: Move = step < BIDS ? { type: "bid", lot, amount: step + 1 } : { type: "pass", lot };
  return { seat: (lot + step) % BIDDERS, move };
}

/** How many moves a client's own copy of the table shows. A refused or lost move never adds to it. */
export function movesShown(sold: number, price: number, passes: number): number {
  return sold * MOVES_A_LOT + price + passes;
}
