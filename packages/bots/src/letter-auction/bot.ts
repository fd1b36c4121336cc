import type { LetterAuction, Move } from "@going-once/rules/letter-auction";
import type { Bot, View } from "../bot.ts";
import { analyse } from "./analysis.ts";
import { biddingMove } from "./bidding.ts";
import { buildingMove } from "./building.ts";
import { CHARACTERS } from "./characters.ts";
import { guidedMove } from "./guided.ts";
import { lexiconOf } from "./lexicon.ts";
import { newOffer } from "./shopping.ts";
import { timing } from "./timing.ts";
import { tradingMove } from "./trading.ts";
import { YARDSTICKS } from "./yardsticks.ts";

function move(view: View<LetterAuction>): Move | null {
  const { phase, options } = view.table;
  if (options.guided) return guidedMove(view);
  const lexicon = lexiconOf(view.dictionary, CHARACTERS[view.level].words, view.hand.commissions);
  if (phase.name === "lot") return biddingMove(view, phase, lexicon);
  if (phase.name !== "words") return null;
  // Words come before answers, so that a stream of offers cannot keep a bot from making them.
  const needed = buildingMove(view, phase, lexicon) ?? tradingMove(view, phase, lexicon);
  if (needed || phase.done[view.hand.seat]) return needed;
  return newOffer(view, phase, lexicon) ?? { type: "done", done: true };
}

export const letterAuctionBot: Bot<LetterAuction> = {
  move,
  timing,
  yardsticks: YARDSTICKS,
  analyse,
  measure: ({ table }) => ({ price: table.sales.map(({ price }) => price), trades: [table.trades.length] }),
  leaveToClock: [{ type: "pace", lots: "clock", calls: "clock" }],
};
