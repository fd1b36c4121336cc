import { nth } from "../../core/lists.ts";
import type { Seat } from "../../core/participants.ts";
import { handSize } from "./model/options.ts";
import type { Move } from "./model/schemas.ts";
import type { Table } from "./model/state.ts";

/** The paddle moves on after each of the team's own plays and picks. */
export const teamPlay = {
  turnOf({ phase, options, round, players, picks }: Table, seat: Seat): number | null {
    if (phase.name === "tally") return null;
    const plays = handSize(options) - 1;
    const played = phase.name === "pick" ? plays : handSize(options) - nth(players, seat).cardsInHand;
    return (round - 1) * plays + played + picks.filter((pick) => pick.seat === seat).length;
  },
  needsPaddle: ({ type }: Move): boolean => type !== "back",
};
