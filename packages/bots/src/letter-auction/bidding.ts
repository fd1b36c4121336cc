// How a bot bids its way up to its limit.
import { nth } from "@going-once/rules";
import { type LetterAuction, type Lot, type Move, whyNotMaximum } from "@going-once/rules/letter-auction";
import type { Situation, View } from "../bot.ts";
import { CHARACTERS } from "./characters.ts";
import type { Lexicon } from "./lexicon.ts";
import { limitFor } from "./limit.ts";
import { haveAllLeft } from "./people.ts";

/** Raises in steps, and leaves a maximum for the last of them. Once that is beaten, a pass. */
export function biddingMove(view: View<LetterAuction>, lot: Lot, lexicon: Lexicon): Move {
  const { level, table, hand } = view;
  const { raises } = CHARACTERS[level];
  const limit = Math.min(limitFor(view, lot, lexicon), nth(table.bidders, hand.seat).tokens);
  // People who have given up on a lot should not have to watch bots fight over it.
  if (!raises || table.options.bidding === "sealed" || hand.maximum !== null || haveAllLeft(view, lot)) {
    return lastBid(view, lot, limit);
  }
  const step = Math.max(1, Math.round(limit * raises.step));
  const amount = lot.price === null ? Math.ceil(limit * raises.opening) : lot.price + step;
  // Without commissions most lots tie at a few tokens, and an open raise would throw some of them away.
  const isSmall = !table.options.commissions && limit * raises.step < 1;
  return !isSmall && amount + step < limit ? { type: "bid", lot: lot.id, amount } : lastBid(view, lot, limit);
}

/** A maximum or a sealed bid of `most`, as far as the purse allows; or a pass, if that cannot win. */
export function lastBid({ table, hand, now }: Situation<LetterAuction>, lot: Lot, most: number): Move {
  const amount = Math.min(most, nth(table.bidders, hand.seat).tokens);
  if (table.options.bidding === "sealed") return { type: "bid", lot: lot.id, amount };
  // It bids even a tie that it would lose. Otherwise the leader would pay a token less for bidding first.
  return hand.maximum !== null || whyNotMaximum(table, lot, hand.seat, amount, now)
    ? { type: "pass", lot: lot.id }
    : { type: "maximum", lot: lot.id, amount };
}
