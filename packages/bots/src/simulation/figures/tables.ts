// What every table of figures needs.
import { GAMES, type GameId, resolveOptions } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import type { Match } from "../play-game.ts";

export type Setting = readonly [game: GameId, preset: string];
export const CLASSIC: Setting = ["letter-auction", "classic"];
export const QUICK: Setting = ["letter-auction", "quick"];
export const PARTY: Setting = ["letter-auction", "party"];
export const HOURGLASS: Setting = ["hourglass", "classic"];
export const THREE_ROUNDS: Setting = ["hourglass", "three-rounds"];

/** Which part of a table to work out, and from how many games a figure. */
export interface Run {
  readonly games: number;
  /** Of the `ladder` and `party` tables. */
  readonly language: string;
  /** Of the `ladder` table. Levels that were tuned on one seed are to be measured on another. */
  readonly seed: string;
  wants(setting: Setting, players: number): boolean;
}

export function matchOf(
  [game, preset]: Setting,
  bots: readonly string[],
  seed: string,
  changes: object = {},
): Match {
  return { game, options: resolveOptions(GAMES[game], preset, changes, bots.length), bots, seed };
}

export function nameOf([game, preset]: Setting): string {
  const names = [GAMES[game], ...GAMES[game].presets.filter(({ id }) => id === preset)];
  return names.map(({ name }) => english(name)).join(", ");
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

export function printRow(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(...cells: readonly string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
