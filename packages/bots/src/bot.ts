import type { BotLevel, GameTime, GameTypes, Random } from "@going-once/rules";
import type { Dictionary } from "@going-once/words";

/** How long a bot takes over a move, in ms, in a room and in a simulation alike. */
export const THINKING = { least: 1000, spread: 1000 };

/** All that a bot has to go on: what a person in its seat would have. */
export interface View<T extends GameTypes> {
  readonly level: BotLevel;
  readonly table: T["table"];
  readonly hand: T["hand"];
  readonly seen: T["seen"];
  readonly now: GameTime;
  readonly random: Random;
  readonly dictionary: Dictionary;
}

/** The bots of one game. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** Asked only while the game awaits this seat. Null when all it awaits is a person's say. */
  move(view: View<T>): T["move"] | null;
  /** What the review needs beyond the rules, as JSON, from a game's last state. */
  analyse(last: T["state"], dictionary: Dictionary): unknown;
  /** What a simulation reports on, by name: each figure's values in one finished game. */
  measure(last: T["state"]): Readonly<Record<string, readonly number[]>>;
  /** The moves by which an auctioneer leaves everything to the clock. */
  readonly leaveToClock: readonly T["move"][];
}
