// Adding to a record. Two copies make one, in any order and any number of times.
import { BOT_LEVELS, GAME_IDS } from "@going-once/rules";
import {
  MOST_DEVICES,
  MOST_SCORES,
  type Played,
  type PlayerRecord,
  type Standing,
  standingIn,
} from "./record.ts";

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
