// The most that a bot will pay for a lot.
import { indexesOfMost, nth, randomFrom, sum } from "@going-once/rules";
import { type LetterAuction, type Lot, POINTS_PER_TILE, type Table } from "@going-once/rules/letter-auction";
import type { View } from "../bot.ts";
import { fraction } from "../chance.ts";
import { CHARACTERS } from "./characters.ts";
import type { Lexicon } from "./lexicon.ts";
import { fancyFor, worthOf } from "./worth.ts";

/** The winner of a sealed bid pays all of it, so it leaves room for a profit. */
const SEALED_SHARE = 0.9;
/** With commissions, a bot buys the lots that suit it, which are worth this many times the average. */
const CHOSEN_LOTS = 1.37;
/** In points: what the tokens that it keeps back can earn by buying a commission's last letter. */
const TRADE_TO_COME = 2;
/** A bot that pushes a rival up goes towards this share of the usual price. */
const PUSH = { share: 0.85, overLimit: 1.5 };

/** In tokens. Its misjudgement stays the same for the whole lot. */
export function limitFor(view: View<LetterAuction>, lot: Lot, lexicon: Lexicon): number {
  const { level, table, hand, seatSeed } = view;
  const { options, bidders, unsold } = table;
  const random = randomFrom(`${seatSeed} lot ${lot.id}`);
  if (level === "random") {
    return random.below(2 * POINTS_PER_TILE * lot.tiles.length * options.tokensPerPoint + 1);
  }
  const { error, swing, foresight, diligence, fancy, watchesRivals, pushes } = CHARACTERS[level];
  const { tokens } = nth(bidders, hand.seat);
  const rivals = bidders.length - 1;
  const richest = indexesOfMost(bidders.map((bidder, seat) => (seat === hand.seat ? -1 : bidder.tokens)));
  const rival = nth(richest, 0);
  const own =
    worthOf(lot.tiles, table, hand.seat, lexicon, diligence) + fancyFor(lot.tiles, fancy, table, lexicon);
  // Against a single rival, a point denied is as good as a point made.
  const denies = watchesRivals && rivals === 1;
  const worth = denies
    ? (own + worthOf(lot.tiles, table, rival, { ...lexicon, commissions: [] }, 0)) / 2
    : own;

  const fairShare = (unsold.length / bidders.length) * lexicon.pointsPerTile;
  // A bot that also buys to deny is less choosy.
  const chosen = denies ? fairShare : CHOSEN_LOTS * fairShare;
  const toCome = foresight * (options.commissions ? chosen + TRADE_TO_COME : fairShare);
  const tokensAPoint = Math.min(
    options.tokensPerPoint,
    tokens / Math.max(1 / options.tokensPerPoint, worth + toCome),
  );
  const mood = 1 + ((lot.id + hand.seat) % 2 === 0 ? swing : -swing);
  const judged = worth * tokensAPoint * mood * (1 + error * (2 * fraction(random) - 1));
  if (options.bidding === "sealed") {
    return Math.min(Math.round(judged * SEALED_SHARE), nth(bidders, rival).tokens + 1);
  }
  const isPushing = fraction(random) < pushes && lot.leader !== null;
  const pushed = isPushing ? Math.min(PUSH.share * usualPrice(table, lot), PUSH.overLimit * judged) : 0;
  const limit = Math.floor(Math.max(judged, pushed));
  // Winning outright costs a token more than a tie, and hands priority in the next tie to a rival. So the bot
  // bids a token under its limit, unless it could afford that limit on every lot that it needs.
  const sustainablePrice = (tokens * rivals * lot.tiles.length) / (unsold.length + lot.tiles.length);
  return watchesRivals && limit > Math.max(1, sustainablePrice) ? limit - 1 : limit;
}

/** What so many tiles have fetched so far. */
function usualPrice({ sales }: Table, lot: Lot): number {
  const sold = sum(sales.map(({ tiles }) => tiles.length));
  return sold === 0 ? 0 : (lot.tiles.length * sum(sales.map(({ price }) => price))) / sold;
}
