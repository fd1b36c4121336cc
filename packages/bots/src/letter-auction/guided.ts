// The guided game's rival. It follows a script, so that each lot brings the person one new idea.
import { languageOf } from "@going-once/languages";
import { nth } from "@going-once/rules";
import {
  type Hand,
  isInContention,
  type LetterAuction,
  type Lot,
  lacking,
  type Move,
  offersTo,
  type Table,
  type Words,
  whyNotBid,
  without,
} from "@going-once/rules/letter-auction";
import { bestBy } from "../best-by.ts";
import type { Situation, View } from "../bot.ts";
import { SHORT_WORDS } from "./characters.ts";
import { lexiconOf } from "./lexicon.ts";

const PERSON = 0;
/** On this lot the rival outbids the person once, by `RAISE`. */
const CONTESTED_LOT = 2;
const RAISE = 2;
/** On this lot the rival opens, at `OPENING_BID`, so that the person can learn to pass. */
const UNWANTED_LOT = 4;
const OPENING_BID = 5;

export function waitsForPerson({ table, now }: Situation<LetterAuction>, lot: Lot): boolean {
  return lot.id !== UNWANTED_LOT && lot.bids[PERSON] === null && isInContention(table, lot, PERSON, now);
}

export function guidedMove(view: View<LetterAuction>): Move | null {
  const { phase } = view.table;
  if (phase.name === "lot") return waitsForPerson(view, phase) ? null : lotMove(view, phase);
  return phase.name === "words" ? wordsMove(view, phase) : null;
}

function lotMove({ table, hand, now }: View<LetterAuction>, lot: Lot): Move {
  const amount = lot.bids[hand.seat] === null ? scriptedBid(lot) : null;
  return amount === null || whyNotBid(table, lot, hand.seat, amount, now)
    ? { type: "pass", lot: lot.id }
    : { type: "bid", lot: lot.id, amount };
}

function scriptedBid({ id, price }: Lot): number | null {
  if (id === UNWANTED_LOT) return OPENING_BID;
  // A lot that nobody bid for would go to the person for nothing, which would teach them to pass.
  if (price === null) return 1;
  return id === CONTESTED_LOT ? price + RAISE : null;
}

function wordsMove({ table, hand, dictionary }: View<LetterAuction>, { done }: Words): Move | null {
  const [offer] = offersTo(hand);
  if (offer) {
    const givesSomething = offer.give.tokens > 0 || offer.give.tiles !== "";
    return { type: givesSomething ? "accept" : "decline", from: offer.from, offer: offer.id };
  }
  if (done[hand.seat]) return null;
  const known = lexiconOf(dictionary, SHORT_WORDS).words.wordsFrom(freeTiles(table, hand));
  const unmade = known.filter((word) => !hand.words.includes(word));
  const word = bestBy(unmade, ({ length }) => length);
  return word === undefined ? { type: "done", done: true } : { type: "word", word };
}

/** Its loose tiles, less those that the person's commission lacks. */
function freeTiles({ bidders, rules }: Table, hand: Hand): string {
  const wanted = lacking(
    nth(bidders, PERSON).tiles,
    nth(languageOf(rules.language).guidedDeal.commissions, PERSON).join(""),
  );
  return without(nth(bidders, hand.seat).tiles, hand.words.join("") + wanted);
}
