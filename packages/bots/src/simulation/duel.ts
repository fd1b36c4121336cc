import { dictionaryFor, type Match, playGame } from "./play-game.ts";
import { Standings, seedOf } from "./standings.ts";

/** Plays a match of two over and over, with a new deal and the seats swapped each time. */
export function duel(match: Match, games: number): Standings {
  const standings = new Standings(match.game, 2);
  for (let game = 0; game < games; game++) {
    const first = game % 2;
    const bots = first === 0 ? match.bots : match.bots.toReversed();
    standings.add(playGame({ ...match, bots, seed: seedOf(match.seed, game) }, dictionaryFor(match)), first);
  }
  return standings;
}
