import type { GameTime } from "../../../core/clocks.ts";
import { nth } from "../../../core/lists.ts";
import type { Seat } from "../../../core/participants.ts";
import { accept } from "../../../core/result.ts";
import { changed, withHand, withTable } from "../model/change.ts";
import { refuse } from "../model/messages.ts";
import type { Change, Lot, Outcome, State } from "../model/state.ts";
import { whyNotBid, whyNotMaximum, whyNotPass, winsTie } from "./lot.ts";

export function bid(state: State, lot: Lot, seat: Seat, amount: number, at: GameTime): Outcome {
  const refusal = whyNotBid(state.table, lot, seat, amount, at);
  if (refusal) return refusal;
  if (state.table.options.bidding === "sealed") return accept(seal(state, lot, seat, amount));
  return accept(challenge(state, lot, seat, { least: amount, most: amount }, at));
}

export function spokenBid(state: State, lot: Lot, seat: Seat, amount: number, at: GameTime): Outcome {
  const refusal = whyNotBid(state.table, lot, seat, amount, at);
  if (refusal) return refusal;
  const { leader, price, bids } = lot;
  const kept = state.table.rules.corrections ? { beforeSpoken: { leader, price, bids } } : {};
  return accept(challenge(state, lot, seat, { least: amount, most: amount }, at, kept));
}

/** Passes that were made since go too, as they answered a price that never was. The calls start over. */
export function takeBack(state: State, { beforeSpoken, ...lot }: Lot, at: GameTime): Outcome {
  if (!beforeSpoken) return refuse("no-undo.bid");
  const phase: Lot = { ...lot, ...beforeSpoken, call: "open", since: at };
  const hands = state.hands.map((hand) =>
    hand.seat === lot.leader && hand.seat !== phase.leader ? { ...hand, maximum: null } : hand,
  );
  return accept(changed(withTable({ ...state, hands }, { phase }), { type: "taken-back" }));
}

export function leaveMaximum(state: State, lot: Lot, seat: Seat, amount: number, at: GameTime): Outcome {
  const refusal = whyNotMaximum(state.table, lot, seat, amount, at);
  if (refusal) return refusal;
  const left = withHand(state, seat, { maximum: amount });
  // Nobody else learns that a leader has changed their maximum, so it does not restart the call.
  if (seat === lot.leader) return accept(changed(left));
  return accept(challenge(left, lot, seat, { least: 0, most: amount }, at));
}

export function pass(state: State, lot: Lot, seat: Seat): Outcome {
  const refusal = whyNotPass(lot, seat);
  if (refusal) return refusal;
  if (state.table.options.bidding === "sealed") return accept(seal(state, lot, seat, null));
  const phase = { ...lot, bids: lot.bids.with(seat, "pass") };
  return accept(changed(withTable(state, { phase }), { type: "pass", seat }));
}

function seal(state: State, lot: Lot, seat: Seat, amount: number | null): Change {
  const phase = { ...lot, bids: lot.bids.with(seat, "sealed") };
  return changed(withTable(withHand(state, seat, { maximum: amount }), { phase }), { type: "sealed", seat });
}

/** What a challenger will pay: an open bid is one amount, and a maximum anything up to it. */
interface Range {
  readonly least: number;
  readonly most: number;
}

function challenge(
  state: State,
  lot: Lot,
  seat: Seat,
  range: Range,
  at: GameTime,
  kept: Pick<Lot, "beforeSpoken"> = {},
): Change {
  const { leader, price } = contest(state, lot, seat, range, at);
  const amount = leader === seat ? price : range.most;
  const bids = lot.bids.with(seat, amount).with(leader, price);
  const restart = at <= (lot.lastRestart ?? at) ? ({ call: "open", since: at } as const) : {};
  const phase: Lot = { ...withoutTakeBack(lot), leader, price, bids, ...restart, ...kept };
  return changed(withTable(state, { phase }), { type: "bid", seat, amount });
}

function withoutTakeBack(lot: Lot): Lot {
  if (!lot.beforeSpoken) return lot;
  const { beforeSpoken: _, ...rest } = lot;
  return rest;
}

/** The higher of the two leads at one above the other, or at the amount where they tie. */
function contest(
  state: State,
  lot: Lot,
  seat: Seat,
  { least, most }: Range,
  at: GameTime,
): { leader: Seat; price: number } {
  if (lot.leader === null) return { leader: seat, price: least };
  const defended = Math.max(lot.price ?? 0, nth(state.hands, lot.leader).maximum ?? 0);
  if (most > defended) return { leader: seat, price: Math.max(least, defended + 1) };
  if (most < defended) return { leader: lot.leader, price: most + 1 };
  return { leader: winsTie(state.table, lot, seat, at) ? seat : lot.leader, price: most };
}

/** Who takes the lot if it closes now. With no bid at all, priority takes it for nothing. */
export function buyer(state: State, lot: Lot): { seat: Seat; price: number } {
  if (lot.leader !== null) return { seat: lot.leader, price: lot.price ?? 0 };
  // With no leader, any secret amounts are sealed bids, and a bid of 0 beats a pass.
  const sealed = lot.priority.map((seat) => nth(state.hands, seat).maximum ?? -1);
  const highest = Math.max(...sealed);
  return { seat: nth(lot.priority, sealed.indexOf(highest)), price: Math.max(0, highest) };
}
