// When a bot moves, in a room and in a simulation alike.
import { type BotLevel, GAMES } from "@going-once/rules";
import type { Timing } from "./bot.ts";
import { BOTS, type Question } from "./bots.ts";
import { between, type Range } from "./chance.ts";

/** In ms. */
const USUAL_THINKING: Range = [1000, 2000];
const THINKING: Partial<Record<BotLevel, Range>> = { casual: [500, 900], hard: [1700, 2500] };
/** The least that a bot waits after the screens have shown the last move. */
const LEAST_PAUSE = 400;

/**
 * When the bot should be asked for its next move, or null if it has none to make for now.
 * Ask again after every change, with the last answer as `planned`, or with null once the bot has moved.
 */
export function timingOf(question: Question, planned: Timing | null): Timing | null {
  const { game, level, table, hand, now, seed, seatSeed = seed } = question;
  if (!GAMES[game].awaits(table, hand, now)) return null;
  const { timing } = BOTS[game];
  const wanted = timing
    ? timing({ level, table, hand, now, seatSeed })
    : (planned ?? { task: "move", at: now + between(THINKING[level] ?? USUAL_THINKING, seed) });
  if (!wanted) return null;
  const at = planned?.task === wanted.task ? Math.min(planned.at, wanted.at) : wanted.at;
  return { task: wanted.task, at: Math.max(at, GAMES[game].shownBy(table) + LEAST_PAUSE) };
}
