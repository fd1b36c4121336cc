import type { Move } from "./model/schemas.ts";
import type { Table } from "./model/state.ts";

/** The paddle bids. Words, trades and votes are anybody's. */
export const teamPlay = {
  turnOf({ phase }: Table): number | null {
    if (phase.name === "lot") return phase.id - 1;
    return phase.name === "between" ? phase.next - 1 : null;
  },
  needsPaddle: ({ type }: Move): boolean => type === "bid" || type === "maximum" || type === "pass",
};
