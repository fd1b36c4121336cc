import type { BotLevel, GameTime, GameTypes, Random } from "@going-once/rules";
import type { Dictionary } from "@going-once/words";

/** All that a bot has to go on: what a person in its seat would have. */
export interface View<T extends GameTypes> {
  readonly level: BotLevel;
  readonly table: T["table"];
  readonly hand: T["hand"];
  readonly seen: T["seen"];
  readonly now: GameTime;
  /** The same all match, for the choices that must not change from one move to the next. */
  readonly seatSeed: string;
  readonly random: Random;
  readonly dictionary: Dictionary;
}

/** What a bot's pace depends on. It needs no dictionary, so it can be worked out on any thread. */
export type Situation<T extends GameTypes> = Pick<View<T>, "level" | "table" | "hand" | "now" | "seatSeed">;

/** When a bot means to move. */
export interface Timing {
  /** What it is thinking about. While that stays the same, a change at the table can only hurry it. */
  readonly task: string;
  readonly at: GameTime;
}

/** A way to play that only simulations use. Where it gives null, it plays as `medium` does. */
export interface Yardstick<T extends GameTypes = GameTypes> {
  move(situation: Situation<T>): T["move"] | null;
}

/** The bots of one game. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** Called only while the game waits for this seat. Null when the decision is for a person to make. */
  move(view: View<T>): T["move"] | null;
  /** Null while it waits for somebody else to act. A game without this gets a plain pause before each move. */
  timing?(situation: Situation<T>): Timing | null;
  /** By name. */
  readonly yardsticks?: Readonly<Record<string, Yardstick<T>>>;
  /** Extra data for the review of a finished game, such as each rack's best words. Plain JSON. */
  analyse(last: T["state"], dictionary: Dictionary): unknown;
  /** The statistics that a simulation reports: for each name, its values in one finished game. */
  measure(last: T["state"]): Readonly<Record<string, readonly number[]>>;
  /** The auctioneer's moves that hand the pacing to the clock, so that a simulation needs no person. */
  readonly leaveToClock: readonly T["move"][];
}
