// Spectators back a seat until the first bids are shown.
import type { CrowdRules } from "../../core/crowd-rules.ts";
import { handSize } from "./model/options.ts";
import type { Table } from "./model/state.ts";

export const crowd: CrowdRules<Table> = {
  backingLeft({ round, phase, players, options }) {
    if (round > 1 || phase.name !== "play") return 0;
    // Each player's last card is their bid.
    const toPlay = players.reduce((count, { cardsInHand }) => count + cardsInHand - 1, 0);
    return toPlay / (players.length * (handSize(options) - 1));
  },
};
