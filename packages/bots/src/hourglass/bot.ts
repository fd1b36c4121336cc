import { sum, times } from "@going-once/rules";
import { type Card, type Hourglass, legalMoves, type Move } from "@going-once/rules/hourglass";
import { bestBy } from "../best-by.ts";
import type { Bot, View } from "../bot.ts";
import { oneOf } from "../chance.ts";
import { CHARACTERS } from "./characters.ts";
import { knowledgeOf, type Rank } from "./knowledge.ts";
import { remembered } from "./memory.ts";
import { type Choice, guessAt, playOut } from "./playout.ts";
import { appetites } from "./prospects.ts";

/** A cap on playouts × players, which keeps a move at a big table as quick as at a small one. */
const PLAYOUT_BUDGET = 12_000;

function move(view: View<Hourglass>): Move | null {
  const { level, table, hand, random } = view;
  const moves = random.shuffled(legalMoves(table, hand));
  if (level === "random") return oneOf(moves, random);

  const { recall, guesses, plansBid, habit } = CHARACTERS[level];
  const knowledge = knowledgeOf(view, remembered(view, recall));
  const wants = appetites(knowledge);
  const rankOf = (card: Card): Rank => knowledge.deck.indexOf(card);
  const choices = moves.flatMap((option): (Choice & { option: Move })[] => {
    const { stack } = option;
    if (option.type !== "play") return [{ option, stack, rank: null, bid: null }];
    const bids = plansBid ? hand.cards.filter((card) => card !== option.card).map(rankOf) : [null];
    return bids.map((bid) => ({ option, stack, rank: rankOf(option.card), bid }));
  });
  const count = Math.min(
    table.phase.name === "pick" ? guesses.pick : guesses.play,
    Math.ceil(PLAYOUT_BUDGET / (choices.length * knowledge.players)),
  );
  const deals = times(count, () => guessAt(knowledge, random));
  const best = bestBy(choices, (choice) => {
    const standing = sum(deals.map((deal) => playOut(knowledge, wants, deal, choice))) / count;
    return standing + (habit ? habit.weight * habit.appeal(choice, knowledge) : 0);
  });
  return best?.option ?? null;
}

export const hourglassBot: Bot<Hourglass> = {
  move,
  // The review works everything out from the rules.
  analyse: () => null,
  measure: ({ round }) => ({ rounds: [round] }),
  leaveToClock: [],
};
