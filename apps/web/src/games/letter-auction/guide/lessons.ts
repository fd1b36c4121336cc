// What the guided game says. It follows the table, so a player who does something else is still helped.
import { languageOf } from "@going-once/languages";
import { nth } from "@going-once/rules";
import {
  type Hand,
  helpFrom,
  holds,
  type Lot,
  looseTilesOf,
  type Progress,
  progressOf,
  spareTiles,
  type Table,
  wordScore,
} from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../shared/Coach.tsx";
import { nameOf } from "../../shared/names.ts";
import type { Players } from "../props.ts";
import { spelled } from "../wording.ts";

export const STEPS = { bid: 1, outbid: 2, commission: 3, word: 4, trade: 5 } as const;

export interface AuctionLesson extends Lesson {
  /** What to tap. */
  readonly target: "bid" | "pass" | "rack" | "commission" | "done" | null;
}

interface View {
  readonly table: Table;
  readonly hand: Hand;
  readonly rival: string;
  readonly goal: Progress;
}

function lotLesson({ table, hand, rival, goal }: View, lot: Lot): AuctionLesson {
  const step = Math.min(lot.id, STEPS.commission);
  const stance = lot.bids[hand.seat];
  const { word } = goal;
  if (lot.leader === hand.seat)
    return {
      step,
      title: t`You lead`,
      text: t`If ${rival} bids no more, the letters are yours.`,
      target: null,
    };
  if (stance === "pass") return { step, title: t`You passed`, text: t`You keep your tokens.`, target: null };
  if (stance !== null && step === STEPS.outbid)
    return {
      step,
      title: t`Outbid!`,
      text: t`${rival} has bid more. Bid again, to take back the lead.`,
      target: "bid",
    };
  if (step === STEPS.bid) {
    const text = t`You buy letters with tokens, and then spell words with them. Tap Bid, to buy these three.`;
    return { step, title: t`Letters for sale`, text, target: "bid" };
  }
  if (step === STEPS.outbid) {
    const title = table.sales[0]?.seat === hand.seat ? t`Sold, to you!` : t`The next lot`;
    return {
      step,
      title,
      text: t`Here are three more, and ${rival} has an eye on them. Bid.`,
      target: "bid",
    };
  }
  const points = wordScore(word, hand.commissions);
  if (helpFrom(lot.tiles, nth(table.bidders, hand.seat).tiles, hand).length > 0) {
    const text = t`${word} is your commission: spell it, and it scores ${points}. The gold letters fill it. Bid for them!`;
    return { step, title: t`Your secret word`, text, target: "bid" };
  }
  const text = t`None of these is in ${word}. Pass, and save your tokens.`;
  return { step, title: t`Nothing that you need`, text, target: "pass" };
}

function wordsLesson({ table, hand, rival, goal: { word, missing } }: View): AuctionLesson {
  const isMade = hand.words.includes(word);
  const spare = spareTiles(looseTilesOf(table, hand), isMade ? [] : hand.commissions);
  const example = languageOf(table.rules.language).guidedDeal.examples.find((each) => holds(spare, each));
  if (example && hand.words.every((made) => made === word)) {
    const letters = spelled(example);
    const text = t`The auction is over. Tap ${letters}, and then Add. Longer words score far more.`;
    return { step: STEPS.word, title: t`Make a word`, text, target: "rack" };
  }
  const step = STEPS.trade;
  if (isMade) {
    const text = t`That is the whole game. In a real one, a clock calls “going once”. Tap I'm done, to count up.`;
    return { step, title: t`${word} is made!`, text, target: "done" };
  }
  if (missing === "")
    return { step, title: t`You have its letters`, text: t`Tap Make, beside ${word}.`, target: "commission" };
  const letters = spelled(missing);
  if (hand.offers.some(({ status }) => status === "open"))
    return { step, title: t`Your offer is in`, text: t`${rival} is thinking it over.`, target: null };
  const text = t`${word} still needs ${letters}, which ${rival} has. Tap the gold button, and send an offer.`;
  return { step, title: t`Trade for it`, text, target: "commission" };
}

/** Null in any game but the guided one. */
export function lessonOf(table: Table, hand: Hand, players: Players): AuctionLesson | null {
  const { phase, options, bidders } = table;
  if (!options.guided) return null;
  const goal = nth(progressOf(nth(bidders, hand.seat).tiles, hand.commissions, hand.words), 0);
  const view = { table, hand, goal, rival: nameOf(players, 1 - hand.seat) };
  if (phase.name === "lot") return lotLesson(view, phase);
  return phase.name === "words" ? wordsLesson(view) : null;
}
