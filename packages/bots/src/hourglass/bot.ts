import { type BotLevel, sum, times } from "@going-once/rules";
import { type Hourglass, legalMoves, type Move } from "@going-once/rules/hourglass";
import { bestBy } from "../best-by.ts";
import type { Bot, View } from "../bot.ts";
import { oneOf } from "../chance.ts";
import { knowledgeOf } from "./knowledge.ts";
import { remembered } from "./memory.ts";
import { guessAt, playOut } from "./playout.ts";
import { appetites } from "./prospects.ts";

interface Skill {
  /** The share of covered cards that it remembers. */
  readonly recall: number;
  /** How many deals of the unseen cards it tries each play against. */
  readonly guesses: number;
}

const SKILLS: Record<Exclude<BotLevel, "random">, Skill> = {
  beginner: { recall: 0, guesses: 1 },
  easy: { recall: 0.25, guesses: 2 },
  casual: { recall: 0.45, guesses: 6 },
  medium: { recall: 0.65, guesses: 16 },
  strong: { recall: 0.85, guesses: 50 },
  hard: { recall: 1, guesses: 200 },
};

/** Picking a stack matters most, so even the easiest level tries this many deals for it. */
const LEAST_GUESSES_A_PICK = 30;
/** A cap on playouts × players, which keeps a move at a big table as quick as at a small one. */
const PLAYOUT_BUDGET = 12_000;

function move(view: View<Hourglass>): Move | null {
  const { level, table, hand, random } = view;
  const moves = random.shuffled(legalMoves(table, hand));
  if (level === "random") return oneOf(moves, random);

  const skill = SKILLS[level];
  const knowledge = knowledgeOf(view, remembered(view, skill.recall));
  const wants = appetites(knowledge);
  const wantedGuesses = Math.max(skill.guesses, table.phase.name === "pick" ? LEAST_GUESSES_A_PICK : 0);
  const count = Math.min(wantedGuesses, Math.ceil(PLAYOUT_BUDGET / (moves.length * knowledge.players)));
  const guesses = times(count, () => guessAt(knowledge, random));
  const best = bestBy(moves, (option) => {
    const rank = option.type === "play" ? knowledge.deck.indexOf(option.card) : null;
    return sum(guesses.map((guess) => playOut(knowledge, wants, guess, { rank, stack: option.stack })));
  });
  return best ?? null;
}

export const hourglassBot: Bot<Hourglass> = {
  move,
  // The review works everything out from the rules.
  analyse: () => null,
  measure: ({ round }) => ({ rounds: [round] }),
  leaveToClock: [],
};
