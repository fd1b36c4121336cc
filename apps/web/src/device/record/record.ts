// A person's record, in a form that merges, and that stays small however much they play.
import { BOT_LEVELS, type BotLevel, GAME_IDS, type GameId } from "@going-once/rules";
import * as z from "zod/mini";
import { type Preference, preference } from "../preference.ts";

/** Of each game, for its chart. */
export const MOST_SCORES = 50;
/** A browser whose storage was cleared is a new device. */
export const MOST_DEVICES = 100;
/** In the year 2100. */
const LAST_MINUTE = 68_000_000;

const between = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.minimum(least), z.maximum(most));
const points = between(-1e6, 1e6);
const count = between(0, 1e6);
const short = z.string().check(z.minLength(1), z.maxLength(12));

const scoreSchema = z.object({
  /** The start of the game's id. */
  id: short,
  /** When it ended, in minutes since 1970. */
  minute: between(0, LAST_MINUTE),
  score: points,
  won: z.boolean(),
});

/** Only the device itself adds to its count, so the higher of two copies is the later. */
const countSchema = z
  .object({ device: short, games: count, wins: count })
  .check(z.refine(({ games, wins }) => wins <= games));

const bestWordSchema = z.object({ word: z.string().check(z.regex(/^[\p{L}•]{1,100}$/u)), points });

const standingSchema = z.object({
  counts: z.array(countSchema).check(z.maxLength(MOST_DEVICES)),
  bestScore: z.nullable(points),
  bestWord: z.nullable(bestWordSchema),
  beaten: z.array(z.enum(BOT_LEVELS)).check(z.maxLength(BOT_LEVELS.length)),
  /** The latest, oldest first. */
  scores: z.array(scoreSchema).check(z.maxLength(MOST_SCORES)),
});

export const recordSchema = z.partialRecord(z.enum(GAME_IDS), standingSchema);

export type BestWord = z.infer<typeof bestWordSchema>;
export type Score = z.infer<typeof scoreSchema>;
/** The record of one game. */
export type Standing = z.infer<typeof standingSchema>;
export type PlayerRecord = z.infer<typeof recordSchema>;

export const myRecord: Preference<PlayerRecord> = preference("record", recordSchema, {});

/** One game that counts. */
export interface Played {
  readonly id: string;
  readonly game: GameId;
  readonly endedAt: number;
  readonly score: number;
  readonly won: boolean;
  readonly bestWord: BestWord | null;
  /** The step of the ladder that it won. */
  readonly beat: BotLevel | null;
}

export function standingIn(record: PlayerRecord, game: GameId): Standing {
  return record[game] ?? { counts: [], bestScore: null, bestWord: null, beaten: [], scores: [] };
}

export function totalsOf(...standings: readonly Standing[]): { games: number; wins: number } {
  return standings
    .flatMap(({ counts }) => counts)
    .reduce((sum, { games, wins }) => ({ games: sum.games + games, wins: sum.wins + wins }), {
      games: 0,
      wins: 0,
    });
}

export function gamesIn(record: PlayerRecord): number {
  return totalsOf(...Object.values(record)).games;
}
