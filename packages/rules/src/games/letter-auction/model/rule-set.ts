import { ENGLISH, type Language, languageIds } from "@going-once/languages";
import * as z from "zod/mini";
import type { ClockName } from "../../../core/clocks.ts";
import { whole } from "../../../core/schemas.ts";
import { sorted } from "./letters.ts";

const COMMISSIONS = { lengths: [4, 5, 6], bonusPerLetter: 4, readingTime: 6000 };
const TIMED = { setAside: 125_000, wordsPercent: 40, lotPercent: 150 };

const letters = z.string().check(z.regex(/^\p{Lu}{1,1000}$/u));
const clock = z.object({ opening: whole, call: whole, wordsPerTile: whole });

/** Times are in milliseconds. A field that is added needs a default, which older matches will get. */
export const ruleSetSchema = z.object({
  version: whole,
  language: z.enum(languageIds()),
  /** The tiles of one deck. */
  deck: letters,
  vowels: letters,
  /** How long the rules wait past a deadline, for lag. */
  grace: whole,
  /** How long screens show a sale. The next lot's opening allows for it. */
  showSale: whole,
  /** The lengths of a lot's opening, of each call, and of the words phase for each tile. */
  clocks: z.object({ brisk: clock, normal: clock, relaxed: clock }),
  /** Added to a lot's opening for each tile after the first. */
  openingPerTile: whole,
  /** A sealed bid has no second try, so its opening is this many times as long. */
  sealedOpenings: whole,
  /** The words phase lasts this long, plus `wordsPerTile` for each tile of the largest rack. */
  wordsBase: whole,
  /** The least time between an auctioneer's calls, and between a bid and the next call. */
  callGap: whole,
  /** How long a neutral auctioneer has to undo a sale when the clock turns up the lots. */
  undoWindow: whole,
  /** The notice that players get when time is called. */
  timeNotice: whole,
  /** How long the table has to vote on a word. */
  voteLength: whole,
  /** How many words each player may put to the table. */
  appealsEach: whole,
  mostDrafts: whole,
  /** The length of each of a bidder's commissions, their bonus, and what the first lot's opening allows for them. */
  commissions: z._default(
    z.object({ lengths: z.array(whole), bonusPerLetter: whole, readingTime: whole }),
    COMMISSIONS,
  ),
  /** The auctioneer can take back a spoken bid and undo the sale that empties the last purse. Undo keeps priority. */
  corrections: z._default(z.boolean(), false),
  /**
   * For a game with set minutes: what is set aside for the briefing and the finale, the most of the rest that is
   * kept for words, and the most that one lot may take of an even share of the auction's time left.
   */
  timed: z._default(z.object({ setAside: whole, wordsPercent: whole, lotPercent: whole }), TIMED),
});

/** Times are in milliseconds. */
export type RuleSet = z.infer<typeof ruleSetSchema>;

export function tilesOf({ id, tiles, vowels }: Language): Pick<RuleSet, "language" | "deck" | "vowels"> {
  return { language: id, deck: sorted(tiles.map(([copies, each]) => each.repeat(copies)).join("")), vowels };
}

/** What a new match in English starts under. The rules read a match's own copy, `table.rules`. */
export const RULE_SET: RuleSet = {
  version: 1,
  ...tilesOf(ENGLISH),
  grace: 300,
  showSale: 1500,
  clocks: {
    brisk: { opening: 2000, call: 1500, wordsPerTile: 5000 },
    normal: { opening: 3000, call: 2000, wordsPerTile: 8000 },
    relaxed: { opening: 5000, call: 3000, wordsPerTile: 15_000 },
  },
  openingPerTile: 1000,
  sealedOpenings: 4,
  wordsBase: 60_000,
  callGap: 1000,
  undoWindow: 2000,
  timeNotice: 30_000,
  voteLength: 20_000,
  appealsEach: 2,
  mostDrafts: 24,
  commissions: COMMISSIONS,
  corrections: true,
  timed: { ...TIMED },
};

type RunningClock = Exclude<ClockName, "none">;

export function openingLength(rules: RuleSet, clock: RunningClock, tiles: number, bidding: string): number {
  const openings = bidding === "sealed" ? rules.sealedOpenings : 1;
  return rules.clocks[clock].opening * openings + rules.openingPerTile * (tiles - 1);
}

export function wordsLength(rules: RuleSet, clock: RunningClock, largestRack: number): number {
  return rules.wordsBase + rules.clocks[clock].wordsPerTile * largestRack;
}
