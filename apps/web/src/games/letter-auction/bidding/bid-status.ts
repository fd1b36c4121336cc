import { type GameTime, nth } from "@going-once/rules";
import { bidToLead, type Lot, type Move, type MoveOf, type Table } from "@going-once/rules/letter-auction";
import { ph, plural, t } from "@lingui/core/macro";
import { nameOf } from "../../shared/names.ts";
import type { AuctionProps, Seated } from "../props.ts";
import { waitingText } from "../stage/waiting.ts";

export interface BidStatus {
  readonly text: string;
  readonly tone?: "good" | "bad";
}

export type BidMove = MoveOf<"bid" | "maximum" | "pass">;
type View = Pick<
  Seated<AuctionProps>,
  "table" | "phase" | "hand" | "players" | "auctioneer" | "pending" | "advising"
>;

/** This player's last move on the lot, if the server has not answered it yet. */
export function pendingBid(pending: readonly Move[], lot: number): BidMove | undefined {
  return pending.findLast(
    (move): move is BidMove =>
      (move.type === "bid" || move.type === "maximum" || move.type === "pass") && move.lot === lot,
  );
}

function beaten({ players, hand }: View, lot: Lot, leader: number): string {
  const name = nameOf(players, leader);
  const price = lot.price ?? 0;
  if (lot.bids[hand.seat] !== lot.price) return t`Outbid: ${name} leads at ${price}.`;
  const hasPriority = lot.priority.indexOf(leader) < lot.priority.indexOf(hand.seat);
  return hasPriority
    ? t`You lost the tie at ${price}: ${name} has priority.`
    : t`You lost the tie at ${price}: ${name} was first.`;
}

function worthText(worth: number): string {
  return plural(worth, {
    0: "Not worth a token to you.",
    one: "Worth # token to you.",
    other: "Worth up to # tokens to you.",
  });
}

function promptText({ options: { bidding }, desk }: Table): string {
  if (bidding === "spoken" && desk !== "neutral") return t`The clock is selling, so bid here.`;
  return { open: t`Bid or pass.`, sealed: t`Make one secret bid.`, spoken: t`Call out a bid.` }[bidding];
}

/** Where a bidder stands on the lot, and what they can do about it. `worth` is the most that they should pay. */
export function bidStatus(view: View, now: GameTime, worth: number): BidStatus {
  const { table, phase: lot, hand, pending } = view;
  if (lot.name === "between") return { text: waitingText(view) };
  const sent = pendingBid(pending, lot.id);
  if (sent?.type === "pass") return { text: t`Passing…` };
  if (sent) {
    const { amount } = sent;
    return { text: sent.type === "maximum" ? t`Bidding up to ${amount}…` : t`Bidding ${amount}…` };
  }

  const stance = lot.bids[hand.seat];
  if (stance === "sealed") {
    return {
      text:
        hand.maximum === null
          ? t`You passed, in secret.`
          : t`Your sealed bid of ${ph({ amount: hand.maximum })} is in.`,
    };
  }
  if (lot.leader === hand.seat) {
    const price = lot.price ?? 0;
    const maximum = hand.maximum ?? 0;
    const text =
      maximum > price
        ? t`You lead at ${price}. Your secret maximum is ${maximum}.`
        : t`You lead at ${price}.`;
    return { text, tone: "good" };
  }
  if (stance === "pass") return { text: t`You passed. You may still bid.` };
  if (stance !== null && lot.leader !== null)
    return { text: `${beaten(view, lot, lot.leader)} ${worthText(worth)}`, tone: "bad" };

  const least = bidToLead(table, lot, hand.seat, now);
  if (least > nth(table.bidders, hand.seat).tokens) return { text: t`The price is past your purse.` };
  if (view.advising) return { text: `${t`Suggest a bid.`} ${worthText(worth)}` };
  if (least === lot.price)
    return {
      text: `${t`You have priority: match ${ph({ price: least })} to take the lead.`} ${worthText(worth)}`,
    };
  return { text: `${promptText(table)} ${worthText(worth)}` };
}
