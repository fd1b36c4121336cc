export { appealsLeft, whyNotAppeal, whyNotVote } from "./appeals.ts";
export { awaits } from "./awaits.ts";
export { DECK, isVowel } from "./deck.ts";
export { type LetterAuction, letterAuction } from "./game.ts";
export * from "./letters.ts";
export * from "./lot.ts";
export {
  BIDDING_STYLES,
  lotCount,
  type Options,
  POINTS_PER_TILE,
  RANGES,
  TOKENS_PER_POINT,
} from "./options.ts";
export { isAuction } from "./phases.ts";
export type { Move, MoveOf } from "./schemas.ts";
export * from "./score.ts";
export type * from "./state.ts";
export { TIME_NOTICE, VOTE_LENGTH } from "./timing.ts";
export { offersTo, whyNotTrade } from "./trades.ts";
export { looseTilesOf, readyDrafts, whyNotDraft, whyNotWord, wordsBrokenBy } from "./words.ts";
