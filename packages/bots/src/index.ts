export type { Timing } from "./bot.ts";
export { analyse, chooseMove, type Question } from "./bots.ts";
export {
  dictionaryFor,
  drawFor,
  type Match,
  participantsOf,
  playersOf,
  playGame,
} from "./simulation/play-game.ts";
export { describeSpread, describeWins, Standings, seedOf } from "./simulation/standings.ts";
export { timingOf } from "./timing.ts";
