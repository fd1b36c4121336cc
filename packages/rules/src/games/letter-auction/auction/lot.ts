// What the public table says about a lot. The rules, the screens and the bots all ask here.
import type { GameTime } from "../../../core/clocks.ts";
import { nth, times } from "../../../core/lists.ts";
import type { Refusal } from "../../../core/message.ts";
import { isAbsent, type Seat } from "../../../core/participants.ts";
import { refuse } from "../model/messages.ts";
import type { Between, Bidder, Call, Lot, Table } from "../model/state.ts";

/** Fewest tiles first, then round the table from the marker. */
export function priorityOrder(bidders: readonly Bidder[], marker: Seat): Seat[] {
  return times(bidders.length, (step) => (marker + step) % bidders.length).sort(
    (a, b) => nth(bidders, a).tiles.length - nth(bidders, b).tiles.length,
  );
}

function isOpening({ rules, bidders, isKnownDeal }: Table, lot: Lot, seat: Seat, now: GameTime): boolean {
  // Otherwise a moment's lag would decide a bot's tie, and the same play would not meet the same answer.
  if (isKnownDeal && nth(bidders, seat).presence === "bot") return false;
  return lot.openingEnds === null || now < lot.openingEnds + rules.grace;
}

/** Whether this seat would take the lead by equalling the leader. */
export function winsTie(table: Table, lot: Lot, seat: Seat, now: GameTime): boolean {
  if (lot.leader === null) return true;
  return isOpening(table, lot, seat, now) && lot.priority.indexOf(seat) < lot.priority.indexOf(lot.leader);
}

/** The least that could take the lead, as far as anyone can see. */
export function bidToLead(table: Table, lot: Lot, seat: Seat, now: GameTime): number {
  if (lot.price === null) return 0;
  return winsTie(table, lot, seat, now) ? lot.price : lot.price + 1;
}

/** Whether the lot must stay open for this seat. */
export function isInContention(table: Table, lot: Lot, seat: Seat, now: GameTime): boolean {
  const { presence, tokens } = nth(table.bidders, seat);
  const stance = lot.bids[seat];
  if (seat === lot.leader || stance === "pass" || stance === "sealed" || isAbsent(presence)) return false;
  return tokens >= bidToLead(table, lot, seat, now);
}

export function whyNotBid(table: Table, lot: Lot, seat: Seat, amount: number, now: GameTime): Refusal | null {
  if (lot.bids[seat] === "sealed") return refuse("already-sealed");
  if (seat === lot.leader) return refuse("already-leading");
  if (amount > nth(table.bidders, seat).tokens) return refuse("too-few-tokens");
  if (lot.price === null || amount > lot.price) return null;
  const isTie = amount === lot.price && isOpening(table, lot, seat, now) && lot.bids[seat] !== amount;
  return isTie ? null : refuse("bid-too-low", { price: lot.price });
}

export function whyNotMaximum(
  table: Table,
  lot: Lot,
  seat: Seat,
  amount: number,
  now: GameTime,
): Refusal | null {
  if (table.options.bidding === "sealed") return refuse("no-maximum");
  if (seat !== lot.leader) return whyNotBid(table, lot, seat, amount, now);
  if (amount > nth(table.bidders, seat).tokens) return refuse("too-few-tokens");
  const price = lot.price ?? 0;
  return amount < price ? refuse("bid-too-low.own", { price }) : null;
}

export function whyNotPass(lot: Lot, seat: Seat): Refusal | null {
  if (seat === lot.leader) return refuse("already-leading");
  if (lot.bids[seat] === "sealed") return refuse("already-sealed");
  return lot.bids[seat] === "pass" ? refuse("already-passed") : null;
}

export function nextCall(lot: Lot): Exclude<Call, "open"> | "sold" {
  return ({ open: "once", once: "twice", twice: "sold" } as const)[lot.call];
}

/** The first moment at which the auctioneer may make the next call by hand. */
export function earliestCall({ rules }: Table, lot: Lot): GameTime {
  return lot.since + rules.callGap;
}

/** When the clock makes its next call, if it is making them. */
export function callDue({ rules, options, desk, pace }: Table, lot: Lot): GameTime | null {
  if (options.clock === "none" || (desk === "neutral" && (lot.held || pace.calls === "hand"))) return null;
  const afterLast = lot.since + rules.clocks[options.clock].call;
  return lot.call === "open" ? Math.max(afterLast, lot.openingEnds ?? 0) : afterLast;
}

export function arePursesEmpty({ bidders }: Table): boolean {
  return bidders.every(({ tokens }) => tokens === 0);
}

export function clockTurnsUp({ desk, pace }: Table): boolean {
  return desk === "clock" || pace.lots === "clock";
}

/** When the clock turns up the next lot for a neutral auctioneer. For anyone else it does not wait. */
export function turnUpDue(table: Table, between: Between): GameTime | null {
  return clockTurnsUp(table) ? between.since + table.rules.undoWindow : null;
}
