import { type BotLevel, GAMES, type GameId, type GameTime, type Replay, randomFrom } from "@going-once/rules";
import type { Dictionary } from "@going-once/words";
import type { Bot } from "./bot.ts";
import { hourglassBot } from "./hourglass/bot.ts";
import { letterAuctionBot } from "./letter-auction/bot.ts";

export const BOTS: Readonly<Record<GameId, Bot>> = {
  "letter-auction": letterAuctionBot,
  hourglass: hourglassBot,
};

/** Plain JSON, so that it can cross to a worker thread. The seed has nothing to do with the shuffle. */
export interface Question {
  readonly game: GameId;
  readonly level: BotLevel;
  readonly table: unknown;
  readonly hand: unknown;
  readonly seen: unknown;
  readonly now: GameTime;
  readonly seed: string;
}

/** A bot's next move, or null if it has none to make. The same question always gets the same answer. */
export function chooseMove({ game, seed, ...view }: Question, dictionary: Dictionary): unknown | null {
  if (!GAMES[game].awaits(view.table, view.hand, view.now)) return null;
  return BOTS[game].move({ ...view, random: randomFrom(seed), dictionary });
}

/** What the review of a finished game needs beyond the rules, as JSON. */
export function analyse({ record, states }: Replay, dictionary: Dictionary): unknown {
  return BOTS[record.game].analyse(states.at(-1), dictionary);
}
