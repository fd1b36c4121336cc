// When each part of a game with set minutes must end. Every function gives null for any other game.
import type { GameTime } from "../../../core/clocks.ts";
import type { Options } from "./options.ts";
import { openingLength, type RuleSet, wordsLength } from "./rule-set.ts";
import type { Table } from "./state.ts";

export function wordsEndBy({ timed, grace }: RuleSet, { minutes }: Options): GameTime | null {
  return minutes === undefined ? null : Math.max(0, minutes * 60_000 - timed.setAside - grace);
}

/** Whatever is unsold by then is dealt out, as when the auctioneer ends the auction. */
export function auctionEndsBy(rules: RuleSet, options: Options, bidders: number): GameTime | null {
  const end = wordsEndBy(rules, options);
  if (end === null) return null;
  const usual = options.clock === "none" ? end : wordsLength(rules, options.clock, options.tiles / bidders);
  return Math.floor(end - Math.min(usual, (end * rules.timed.wordsPercent) / 100));
}

/**
 * For the next lot, turned up `at`: the last moment at which a bid restarts the call. So a lot that is fought
 * over may run long, but leaves the others time to be sold.
 */
export function lastRestart({ rules, options, bidders, unsold }: Table, at: GameTime): GameTime | null {
  const end = auctionEndsBy(rules, options, bidders.length);
  if (end === null || options.clock === "none") return null;
  const call = rules.clocks[options.clock].call;
  const closing = 3 * (call + rules.grace) + rules.undoWindow + rules.grace;
  const shortest = openingLength(rules, options.clock, options.lotSize, options.bidding) - call + closing;
  const lots = Math.ceil(unsold.length / options.lotSize);
  const share = ((end - at) * rules.timed.lotPercent) / 100 / lots;
  return Math.max(at, Math.floor(at + Math.min(share, end - at - (lots - 1) * shortest) - closing));
}
