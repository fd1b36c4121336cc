export * from "./auction/lot.ts";
export { awaits } from "./awaits.ts";
export * from "./commissions/advice.ts";
export { lessonWordsOf, MOST_COMMISSIONS } from "./commissions/draws.ts";
export { MOST_LESSON_WORDS } from "./commissions/lesson.ts";
export * from "./commissions/progress.ts";
export { crowd, rackHand } from "./crowd.ts";
export { type LetterAuction, letterAuction } from "./game.ts";
export * from "./model/letters.ts";
export {
  BIDDING_STYLES,
  lotCount,
  type Options,
  POINTS_PER_TILE,
  RANGES,
  TOKENS_PER_POINT,
} from "./model/options.ts";
export { isAuction } from "./model/phases.ts";
export * from "./model/racks.ts";
export { RULE_SET } from "./model/rule-set.ts";
export type { Move, MoveOf } from "./model/schemas.ts";
export * from "./model/score.ts";
export type * from "./model/state.ts";
export { teamPlay } from "./team-play.ts";
export { offersTo, whyNotTrade } from "./trades/trades.ts";
export { appealsLeft, whyNotAppeal, whyNotVote } from "./words/appeals.ts";
export { whyNotHurry } from "./words/hurry.ts";
export { looseTilesOf, whyNotDraft, whyNotWord } from "./words/words.ts";
