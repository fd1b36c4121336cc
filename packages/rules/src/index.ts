export * from "./core/clocks.ts";
export type * from "./core/crowd-rules.ts";
export type * from "./core/dictionary.ts";
export * from "./core/game.ts";
export * from "./core/lists.ts";
export * from "./core/message.ts";
export * from "./core/participants.ts";
export * from "./core/problem.ts";
export * from "./core/random.ts";
export * from "./core/result.ts";
export * from "./crowd/view.ts";
export * from "./games/ids.ts";
export * from "./games/registry.ts";
export { type Attempt, type ClassReport, classReport } from "./record/class-report.ts";
export * from "./record/fixed-deal.ts";
export type { KnownDeal } from "./record/known-deal.ts";
export * from "./record/record.ts";
export {
  creditedIn,
  creditedPlayer,
  holdersOf,
  type Player,
  playerOf,
  type SeatHistory,
  seatPlayer,
} from "./record/seat-history.ts";
export { playSteps } from "./record/steps.ts";
