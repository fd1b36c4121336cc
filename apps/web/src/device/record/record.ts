// A person's record, in a form that merges: two copies make one, in any order and any number of times.
import { BOT_LEVELS, type BotLevel, GAME_IDS, type GameId } from "@going-once/rules";
import * as z from "zod/mini";

/** Of each game, for its chart. */
const MOST_SCORES = 50;
/** A browser whose storage was cleared is a new device. */
const MOST_DEVICES = 100;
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

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items.filter((item, at) => items.findIndex((other) => keyOf(other) === keyOf(item)) === at);
}

function mergeStandings(a: Standing, b: Standing): Standing {
  const counts = [...a.counts, ...b.counts].sort(
    (x, y) => y.games - x.games || x.device.localeCompare(y.device),
  );
  const scores = [...a.scores, ...b.scores].sort((x, y) => x.minute - y.minute);
  const bests = [a.bestScore, b.bestScore].filter((score) => score !== null);
  const words = [a.bestWord, b.bestWord].filter((word) => word !== null);
  return {
    counts: firstOfEach(counts, ({ device }) => device).slice(0, MOST_DEVICES),
    bestScore: bests.length > 0 ? Math.max(...bests) : null,
    bestWord: words.sort((x, y) => y.points - x.points)[0] ?? null,
    beaten: BOT_LEVELS.filter((level) => a.beaten.includes(level) || b.beaten.includes(level)),
    scores: firstOfEach(scores, ({ id }) => id).slice(-MOST_SCORES),
  };
}

export function mergeRecords(a: PlayerRecord, b: PlayerRecord): PlayerRecord {
  const games = GAME_IDS.filter((game) => a[game] ?? b[game]);
  return Object.fromEntries(
    games.map((game) => [game, mergeStandings(standingIn(a, game), standingIn(b, game))]),
  );
}

/** Gives the same record back if the game is among its latest, whichever device counted it. */
export function withGame(record: PlayerRecord, played: Played, device: string): PlayerRecord {
  const { game, endedAt, score, won, bestWord, beat } = played;
  const { counts, scores } = standingIn(record, game);
  const id = played.id.slice(0, 8);
  if (scores.some((each) => each.id === id)) return record;
  const { games = 0, wins = 0 } = counts.find((each) => each.device === device) ?? {};
  const added: Standing = {
    counts: [{ device, games: games + 1, wins: wins + Number(won) }],
    bestScore: score,
    bestWord,
    beaten: beat ? [beat] : [],
    scores: [{ id, minute: Math.floor(endedAt / 60_000), score, won }],
  };
  return mergeRecords(record, { [game]: added });
}
