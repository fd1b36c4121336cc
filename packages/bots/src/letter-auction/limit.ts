// The most that a bot will pay for a lot.
import { type BotLevel, indexesOfMost, nth, randomFrom, type Seat, sum } from "@going-once/rules";
import { type LetterAuction, type Lot, POINTS_PER_TILE, type Table } from "@going-once/rules/letter-auction";
import type { View } from "../bot.ts";
import { fraction } from "../chance.ts";
import type { Lexicon } from "./lexicon.ts";
import { worthOf } from "./worth.ts";

interface Skill {
  /** How far off its idea of a lot's worth can be, as a share. */
  readonly error: number;
  /** The share of the lots to come that it holds tokens back for. */
  readonly foresight: number;
  /** Whether it thinks of its rivals: what they would gain, and who will run out of tokens first. */
  readonly watchesRivals: boolean;
}

const SKILLS: Record<Exclude<BotLevel, "random">, Skill> = {
  beginner: { error: 0.7, foresight: 0.4, watchesRivals: false },
  easy: { error: 0.4, foresight: 0.6, watchesRivals: false },
  casual: { error: 0.25, foresight: 0.8, watchesRivals: false },
  medium: { error: 0.1, foresight: 1, watchesRivals: false },
  strong: { error: 0.1, foresight: 1, watchesRivals: true },
  hard: { error: 0.05, foresight: 1, watchesRivals: true },
};

/** The winner of a sealed bid pays all of it, so it leaves room for a profit. */
const SEALED_SHARE = 0.9;
/** With commissions, a bot buys the lots that suit it, which are worth this many times the average. */
const CHOSEN_LOTS = 1.3;
/** In points: what the tokens that it keeps back can earn by buying a commission's last letter. */
const TRADE_TO_COME = 2;
/** One lot in so many, a bot pushes a rival up towards this share of the usual price. */
const PUSH = { oneIn: 4, share: 0.85, overLimit: 1.5 };

/** In tokens. Its misjudgement stays the same for the whole lot. */
export function limitFor(view: View<LetterAuction>, lot: Lot, lexicon: Lexicon): number {
  const { level, table, hand, seatSeed } = view;
  const { options, bidders, unsold } = table;
  const random = randomFrom(`${seatSeed} lot ${lot.id}`);
  if (level === "random") {
    return random.below(2 * POINTS_PER_TILE * lot.tiles.length * options.tokensPerPoint + 1);
  }
  const { error, foresight, watchesRivals } = SKILLS[level];
  const { tokens } = nth(bidders, hand.seat);
  const rivals = bidders.length - 1;
  const richest = indexesOfMost(bidders.map((bidder, seat) => (seat === hand.seat ? -1 : bidder.tokens)));
  const rival = nth(richest, 0);
  const worthTo = (seat: Seat): number =>
    worthOf(lot.tiles, table, seat, seat === hand.seat ? lexicon : { ...lexicon, commissions: [] });
  // Against a single rival, a point denied is as good as a point made.
  const worth =
    watchesRivals && rivals === 1 ? (worthTo(hand.seat) + worthTo(rival)) / 2 : worthTo(hand.seat);

  const fairShare = (unsold.length / bidders.length) * lexicon.pointsPerTile;
  const toCome = foresight * (options.commissions ? CHOSEN_LOTS * fairShare + TRADE_TO_COME : fairShare);
  const tokensAPoint = Math.min(
    options.tokensPerPoint,
    tokens / Math.max(1 / options.tokensPerPoint, worth + toCome),
  );
  const judged = worth * tokensAPoint * (1 + error * (2 * fraction(random) - 1));
  if (options.bidding === "sealed") {
    return Math.min(Math.round(judged * SEALED_SHARE), nth(bidders, rival).tokens + 1);
  }
  const isPushing = random.below(PUSH.oneIn) === 0 && lot.leader !== null;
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
