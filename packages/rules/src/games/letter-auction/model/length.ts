// How long a game takes, and sizing one to the minutes that there are.
import { lotCount, type Options, RANGES, resolve } from "./options.ts";
import { openingLength, RULE_SET, wordsLength } from "./rule-set.ts";
import { auctionEndsBy } from "./timetable.ts";

/** A game is not cut below this many tiles a bidder until its lots and its clock can give no more. */
const ENOUGH_EACH = 9;
const FEWEST_EACH = 4;
/** Fewer tiles may spell too few words for commissions. */
const FEWEST_TILES = 20;

/** An estimate: a typical lot runs through its opening, then the call and a restart or two. */
function auctionLength(options: Options): number {
  const clock = options.clock === "none" ? "relaxed" : options.clock;
  const lot =
    openingLength(RULE_SET, clock, options.lotSize, options.bidding) +
    RULE_SET.clocks[clock].call * (4 + options.lotSize);
  return lotCount(options) * lot;
}

export function minutes(options: Options, bidders: number): number {
  const clock = options.clock === "none" ? "relaxed" : options.clock;
  const length = auctionLength(options) + wordsLength(RULE_SET, clock, options.tiles / bidders);
  return Math.min(Math.max(1, Math.round(length / 60_000)), options.minutes ?? Number.POSITIVE_INFINITY);
}

/** Each is a shorter game than the last: a quicker clock, fewer tiles, bigger lots, and then as far as it goes. */
function* everShorter({ tiles, lotSize }: Options, bidders: number): Generator<Partial<Options>> {
  const fewest = (each: number): number => Math.min(tiles, Math.max(FEWEST_TILES, each * bidders));
  let [left, size] = [tiles, lotSize];
  yield { clock: "relaxed", tiles, lotSize };
  for (; left > fewest(ENOUGH_EACH); left = Math.max(fewest(ENOUGH_EACH), left - bidders)) {
    // Small lots matter, but a long auction of single tiles gains more from pairs than from losing tiles.
    yield { clock: "normal", tiles: left, lotSize: size };
    yield { clock: "normal", tiles: left, lotSize: Math.max(2, size) };
  }
  for (; size < RANGES.lotSize.max; size++) yield { clock: "normal", tiles: left, lotSize: size };
  yield { clock: "normal", tiles: left, lotSize: size };
  for (; left > fewest(FEWEST_EACH); left = Math.max(fewest(FEWEST_EACH), left - bidders))
    yield { clock: "brisk", tiles: left, lotSize: size };
  yield { clock: "brisk", tiles: left, lotSize: size };
}

/** The longest form of a game that fits its minutes. What the host has changed stays as they set it. */
export function sizedToMinutes(
  chosen: Partial<Options>,
  changes: Partial<Options>,
  bidders: number,
): Partial<Options> {
  let sized = chosen;
  if (chosen.minutes === undefined) return sized;
  for (const shorter of everShorter(resolve(chosen, bidders), bidders)) {
    sized = { ...chosen, ...shorter, ...changes };
    const options = resolve(sized, bidders);
    const overheads = lotCount(options) * RULE_SET.undoWindow + RULE_SET.commissions.readingTime;
    if (auctionLength(options) + overheads <= (auctionEndsBy(RULE_SET, options, bidders) ?? 0)) break;
  }
  return sized;
}
