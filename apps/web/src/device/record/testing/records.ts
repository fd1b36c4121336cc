import { hashOfSeed } from "@going-once/rules";
import { addDays, type FirstTry } from "../../daily.ts";
import { withGame } from "../merge.ts";
import type { Played, PlayerRecord } from "../record.ts";

const START = Date.UTC(2026, 0, 1, 19);
/** From 0 to 255, and the same every time. */
const chance = (seed: string): number => Number.parseInt(hashOfSeed(seed).slice(0, 2), 16);

export function played(number: number, changes: Partial<Played> = {}): Played {
  return {
    id: hashOfSeed(`game ${number}`).slice(0, 24),
    game: "letter-auction",
    endedAt: START + number * 30_000_000,
    score: 8 + (chance(`score ${number}`) % 25) + Math.floor(number / 4),
    won: chance(`won ${number}`) < 110,
    bestWord: null,
    beat: null,
    ...changes,
  };
}

export function recordOf(games: readonly Played[], device = "phone", from: PlayerRecord = {}): PlayerRecord {
  return games.reduce((record, game) => withGame(record, game, device), from);
}

/** A daily result for each of so many days in a row, up to and including `last`. */
export function daysUpTo(last: string, count: number): FirstTry[] {
  return Array.from({ length: count }, (_, at) => {
    const date = addDays(last, at + 1 - count);
    const { id, score, won } = played(at % 40);
    return {
      date,
      language: "en",
      startedAt: Date.parse(date) + 1000 * chance(date),
      onTheDay: true,
      room: hashOfSeed(date).slice(0, 6).toUpperCase(),
      result: { score: score + (chance(date) % 9), won, early: false, review: id },
    };
  });
}
