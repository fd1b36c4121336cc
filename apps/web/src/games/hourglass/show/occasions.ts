// What is worth a remark. Only cards that are turning over for everyone are looked at.
import { indexesOfMost, nth } from "@going-once/rules";
import { type Card, numberOf, type Pick, pickOrder, type Table } from "@going-once/rules/hourglass";
import type { SeatedPlayer } from "../../screens.ts";
import { nameOf } from "../../shared/names.ts";
import type { Occasion } from "../../shared/show/remarks.ts";
import type { Beat } from "../pace/beats.ts";
import { scoresAround } from "../scores/standing.ts";
import type { Kind } from "./lines.ts";

type Maybe = Occasion<Kind> | false;
type Players = readonly SeatedPlayer[];

function onBids(bids: readonly Card[], { options }: Table, players: Players): Maybe[] {
  const order = pickOrder(bids);
  const [first, second] = [nth(order, 0), nth(order, 1)];
  const lowest = numberOf(nth(bids, first));
  const name = nameOf(players, first);
  return [
    lowest === numberOf(nth(bids, second)) && { kind: "byLetter", name, rival: nameOf(players, second) },
    lowest === -options.peak && { kind: "lowest", name },
  ];
}

function onPick(pick: Pick, table: Table, players: Players): Maybe[] {
  const { seat, round } = pick;
  const [before, after] = scoresAround(table, pick);
  const amount = nth(after, seat) - nth(before, seat);
  const name = nameOf(players, seat);
  const led = indexesOfMost(before);
  // Who leads in the last round is for the finale to say.
  const takesLead =
    round < table.rounds && !led.includes(seat) && indexesOfMost(after).join() === String(seat);
  const wasLast = round > 1 && nth(before, seat) === Math.min(...before);
  const isLastPick =
    table.picks.filter((each) => each.round === round).findIndex((each) => each.seat === seat) ===
    players.length - 1;
  return [
    takesLead && wasLast && { kind: "comeback", name },
    isLastPick && amount >= table.options.peak / 2 && { kind: "leftover", name },
    amount >= table.options.peak && { kind: "haul", name, amount },
    amount <= -table.options.peak && { kind: "poison", name },
    takesLead && led.length === 1 && { kind: "lead", name, rival: nameOf(players, nth(led, 0)) },
    amount === 0 && { kind: "nothing", name },
  ];
}

/** The most remarkable comes first. */
export function occasionsOf({ event, table }: Beat, players: Players): Occasion<Kind>[] {
  const ofBids = event.type === "bids" ? onBids(event.bids, table, players) : [];
  const ofPick = event.type === "picked" ? onPick(event, table, players) : [];
  return [...ofBids, ...ofPick].filter((each) => each !== false);
}
