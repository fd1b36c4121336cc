// A known deal's result is compared with others, so its table must stay as it was laid.
import type { Refusal } from "../../core/message.ts";
import type { FixedDeal } from "../../record/fixed-deal.ts";
import { type Lineup, lineupOf } from "../lobby/lineup.ts";
import type { Command } from "../model/commands.ts";
import { refuse } from "../model/messages.ts";
import type { Room } from "../model/state.ts";
import { participantsOf } from "../people/participants.ts";
import { personOf, runningMatch } from "../people/people.ts";

/** The host, who came before the bots, moves to the deal's seat. */
export function lineupFor(room: Room, { seat, options }: FixedDeal): Lineup {
  const { seats: asTheyCame, roles } = lineupOf(room);
  const seats = asTheyCame.slice(1).toSpliced(seat, 0, ...asTheyCame.slice(0, 1));
  return { seats, roles, teams: null, options, participants: participantsOf(room, { seats, roles }) };
}

export function whyNotInKnownDeal(room: Room, command: Command): Refusal | null {
  if (!runningMatch(room)?.header.knownDeal) return null;
  const changesTable =
    ["seat", "share-seat", "seat-bot", "role"].includes(command.type) ||
    (command.type === "remove" && personOf(room, command.person)?.kind === "bot");
  return changesTable ? refuse("known-deal") : null;
}
