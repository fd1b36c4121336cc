import fc from "fast-check";
import { CLOCK_NAMES } from "../../../core/clocks.ts";
import { nth } from "../../../core/lists.ts";
import type { Actor } from "../../../core/participants.ts";
import type { Random } from "../../../core/random.ts";
import { oneOf, type Subject } from "../../../testing/random-play.ts";
import { isDeskMove } from "../auction/desk.ts";
import { nextCall } from "../auction/lot.ts";
import { type LetterAuction, letterAuction } from "../game.ts";
import { BIDDING_STYLES, TOKENS_PER_POINT } from "../model/options.ts";
import type { Move } from "../model/schemas.ts";
import type { State } from "../model/state.ts";
import { offersTo } from "../trades/trades.ts";
import { whyNotHurry } from "../words/hurry.ts";

function movesNear({ table, hands }: State, seat: number, dice: Random): { auction: Move[]; words: Move[] } {
  const { phase, bidders, appeals } = table;
  const { words, drafts, offers } = nth(hands, seat);
  const coin = dice.below(2) === 0;
  const slip = dice.below(12) === 0 ? 1 : 0;
  const other = dice.below(bidders.length + slip);
  const some = (holder: number, count: number) =>
    dice
      .shuffled([...(bidders[holder]?.tiles ?? "Q")])
      .slice(0, count)
      .join("");
  const open = phase.name === "lot" ? phase : null;
  const lot = Math.max(0, (open?.id ?? (phase.name === "between" ? phase.next : 1)) - slip);
  const amount = (open?.price ?? 0) + dice.below(4);
  const word = some(seat, 1 + dice.below(4)) || "OX";
  const offer = offers.findLast(({ status }) => status === "open") ?? { from: other, to: other, id: 1 };
  const appeal = Math.max(0, appeals.length - 1) + slip;
  const give = { tiles: some(seat, dice.below(2)), tokens: coin ? dice.below(3) : 0 };
  const get = { tiles: some(other, dice.below(3)), tokens: coin ? slip : dice.below(3) };
  return {
    auction: [
      { type: "bid", lot, amount },
      { type: "maximum", lot, amount: amount + dice.below(5) },
      { type: "pass", lot },
      { type: "draft", word },
      { type: "turn-up", lot },
      { type: "call", lot, call: open ? nextCall(open) : "sold", price: open?.price ?? null },
      open?.beforeSpoken ? { type: "take-back", lot } : { type: "undo", lot: Math.max(0, lot - 1) },
      oneOf<Move>(dice, [
        { type: "pace", lots: coin ? "hand" : "clock" },
        { type: "pace", calls: coin ? "hand" : "clock" },
        { type: "hold", lot, held: coin },
        { type: "spoken-bid", lot, seat: other, amount },
        { type: "end-auction" },
      ]),
    ],
    words: [
      { type: "word", word },
      { type: "offer", to: other, give, get },
      { type: "accept", from: offer.from, offer: offer.id + slip },
      oneOf<Move>(dice, [
        { type: "offer", to: offer.from, give, get, counters: offer.id },
        { type: "decline", from: offer.from, offer: offer.id },
        { type: "withdraw", to: offer.to, offer: offer.id },
        { type: "break", word: words[0] ?? drafts[0] ?? word },
        { type: "done", done: coin },
      ]),
      ...(offer.from === seat ? [{ type: "withdraw", to: offer.to, offer: offer.id } as const] : []),
      // A vote is open only briefly, so it is tried often while it is.
      appeals.some(({ until, allowed }) => until !== null && allowed === null)
        ? { type: "vote", appeal, allow: coin }
        : { type: "appeal", word },
      oneOf<Move>(dice, [
        { type: "vote", appeal, allow: coin },
        { type: "rule", appeal, allow: coin },
        { type: "call-time" },
      ]),
    ],
  };
}

export const randomAuction: Subject<LetterAuction> = {
  game: letterAuction,
  options: fc.record({
    clock: fc.constantFrom(...CLOCK_NAMES),
    tiles: fc.integer({ min: 10, max: 24 }),
    lotSize: fc.integer({ min: 1, max: 5 }),
    tokens: fc.nat(20),
    tokensPerPoint: fc.constantFrom(...TOKENS_PER_POINT),
    commissions: fc.boolean(),
    bidding: fc.constantFrom(...BIDDING_STYLES),
  }),
  anyMove(state, dice) {
    const { phase, bidders, desk } = state.table;
    const seat = dice.below(bidders.length);
    const isAstray = () => dice.below(12) === 0;
    const moves = movesNear(state, seat, dice);
    // Few tables get far enough to be hurried, so the chance is always taken.
    const hurried = bidders.findIndex(
      (_, each) => phase.name === "words" && !whyNotHurry(state.table, phase, each),
    );
    if (hurried >= 0) return { by: hurried, move: { type: "hurry" } };
    if (phase.name === "words" && desk !== "neutral" && dice.below(5) === 0)
      return { by: seat, move: { type: "done", done: true } };
    const move = oneOf(dice, (phase.name === "words") !== isAstray() ? moves.words : moves.auction);
    const seller: Actor = typeof desk === "number" ? desk : "auctioneer";
    const parsed = letterAuction.move.safeParse(move);
    return {
      by: isDeskMove(move) !== isAstray() ? seller : seat,
      move: parsed.data ?? { type: "call-time" },
    };
  },
  plainMove({ phase }, hand) {
    if (phase.name === "lot") return { type: "pass", lot: phase.id };
    const [offer] = offersTo(hand);
    return offer ? { type: "decline", from: offer.from, offer: offer.id } : { type: "done", done: true };
  },
};
