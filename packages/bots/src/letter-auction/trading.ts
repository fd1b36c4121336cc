// How a bot answers offers, and when it withdraws its own.
import { nth } from "@going-once/rules";
import {
  askingPrice,
  type LetterAuction,
  type Letters,
  type Move,
  type Offer,
  offersTo,
  type Words,
  wordsBrokenBy,
  wordsScore,
} from "@going-once/rules/letter-auction";
import { bestBy } from "../best-by.ts";
import type { View } from "../bot.ts";
import { isFair, priced, reservePrice, sidesOf, weigh } from "./bargain.ts";
import { CHARACTERS } from "./characters.ts";
import type { Lexicon } from "./lexicon.ts";

/** A trade breaks words, so it must leave time to make new ones. In ms. */
const TIME_TO_REBUILD = 30_000;
/** In points: what a trade may be worth beyond the bot's guess, to better words or a secret commission. */
const BENEFIT_OF_DOUBT = 6;

export function mayTrade({ level, now }: View<LetterAuction>, { until }: Words): boolean {
  return level !== "random" && (until === null || until - now >= TIME_TO_REBUILD);
}

/** An answer to an offer, or the withdrawal of one that no longer pays. Null when there is neither. */
export function tradingMove(view: View<LetterAuction>, words: Words, lexicon: Lexicon): Move | null {
  const { table, hand } = view;
  const pays = (offer: Offer): boolean => {
    const { out, back } = sidesOf(offer, hand.seat);
    return (
      mayTrade(view, words) && isFair(table, hand.seat, weigh(view, offer, lexicon), back.tokens - out.tokens)
    );
  };
  // One trade changes what the next is worth, so the bot never has two in play.
  const [own, another] = hand.offers.filter(({ from, status }) => from === hand.seat && status === "open");
  const withdrawal: Move | null = own ? { type: "withdraw", to: own.to, offer: own.id } : null;
  if (own && (another || !pays(own))) return withdrawal;

  const [offer] = offersTo(hand);
  if (!offer) return null;
  const isWelcome = pays(offer) || (mayTrade(view, words) && isFavour(view, offer, lexicon));
  if (isWelcome) return withdrawal ?? { type: "accept", from: offer.from, offer: offer.id };
  const counter = mayTrade(view, words) ? counterTo(view, offer, lexicon) : null;
  return counter ? (withdrawal ?? counter) : { type: "decline", from: offer.from, offer: offer.id };
}

/**
 * A person who offers what their screen suggests should usually get a letter that no commission of the bot's
 * needs, even if they have spent their purse. It is done once for each, so it cannot be milked.
 */
function isFavour(view: View<LetterAuction>, offer: Offer, lexicon: Lexicon): boolean {
  const { table, level } = view;
  const { from, to, give, get } = offer;
  const { presence, tokens } = nth(table.bidders, from);
  const isFirst = !table.trades.some((trade) => trade.from === from && trade.to === to);
  const isSuggested =
    get.tokens === 0 &&
    give.tokens >= Math.min(tokens, askingPrice(get.tiles, table.options)) &&
    (give.tokens > 0 || give.tiles !== "");
  if (!table.options.commissions || presence === "bot" || !isFirst || !isSuggested) return false;
  return (
    weigh(view, offer, lexicon).mine + give.tokens / table.options.tokensPerPoint >= -CHARACTERS[level].favour
  );
}

/** The same tiles at the bot's price, or else for a tile of its own choice. A counter is not countered. */
function counterTo(view: View<LetterAuction>, offer: Offer, lexicon: Lexicon): Move | null {
  const { table, hand } = view;
  const last = hand.offers.find(({ from, to }) => from === hand.seat && to === offer.from);
  if (last?.status === "countered") return null;

  const counterFor = (tiles: Letters): Counter[] => {
    const price = priceFor(view, { ...offer, give: { ...offer.give, tiles } }, lexicon);
    return price ? [{ ...price, tiles }] : [];
  };
  const others = [...new Set(nth(table.bidders, offer.from).tiles)].filter(
    (tile) => !offer.get.tiles.includes(tile),
  );
  const best =
    counterFor(offer.give.tiles)[0] ??
    (table.options.commissions
      ? bestBy(
          others.flatMap((tile) => counterFor(tile)),
          ({ gain }) => gain,
        )
      : undefined);
  if (!best) return null;
  return {
    type: "offer",
    to: offer.from,
    ...priced(offer.get.tiles, best.tiles, best.tokens),
    counters: offer.id,
  };
}

interface Counter {
  /** What the bot asks for. */
  readonly tiles: Letters;
  readonly tokens: number;
  /** The other player's, in points, as far as the bot can tell. */
  readonly gain: number;
}

/** The fewest tokens for which the bot would trade an offer's tiles, if the other player could still gain. */
function priceFor(view: View<LetterAuction>, offer: Offer, lexicon: Lexicon): Omit<Counter, "tiles"> | null {
  const { table, hand } = view;
  const isPerson = nth(table.bidders, offer.from).presence !== "bot";
  const bargain = weigh(view, offer, lexicon);
  // A person chooses when to accept, perhaps too late to rebuild. So a broken word counts as lost.
  const broken = wordsBrokenBy(
    nth(table.bidders, hand.seat).tiles,
    hand.words,
    offer.get.tiles,
    hand.commissions,
  );
  const lost = isPerson ? wordsScore(broken, hand.commissions) : 0;
  const mine = lost > 0 ? Math.min(bargain.mine, -lost) : bargain.mine;
  const tokens = reservePrice(table, hand.seat, { ...bargain, mine });
  if (tokens === null) return null;
  const doubt = isPerson || table.options.commissions ? BENEFIT_OF_DOUBT : 0;
  const gain = bargain.theirs + doubt - tokens / table.options.tokensPerPoint;
  return gain > 0 ? { tokens, gain } : null;
}
