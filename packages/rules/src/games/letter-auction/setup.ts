import { languageOf } from "@going-once/languages";
import type { Participants } from "../../core/participants.ts";
import { randomFrom, type Seed } from "../../core/random.ts";
import { moveOn } from "./apply.ts";
import type { Drawn } from "./commissions/draws.ts";
import { deskOf } from "./model/auctioneer.ts";
import { changed } from "./model/change.ts";
import { drawTiles, shuffleLots } from "./model/deck.ts";
import { sorted } from "./model/letters.ts";
import type { Options } from "./model/options.ts";
import type { RuleSet } from "./model/rule-set.ts";
import { commissionOf } from "./model/score.ts";
import type { Hand, State, Table } from "./model/state.ts";

export function setup(
  options: Options,
  participants: Participants,
  seed: Seed,
  rules: RuleSet,
  drawn: Drawn | null = null,
  isKnownDeal = false,
): State {
  const { seats } = participants;
  const random = randomFrom(seed);
  const fixed = options.guided ? languageOf(rules.language).guidedDeal : null;
  const deck =
    fixed?.deck ??
    (drawn?.lesson
      ? shuffleLots(drawn.lesson.tiles, options.lotSize, random)
      : drawTiles(rules, options.tiles, random));
  const table: Table = {
    rules,
    ...(isKnownDeal && { isKnownDeal }),
    // A lesson's long words may need more tiles than were asked for.
    options: { ...options, tiles: deck.length },
    desk: deskOf(participants),
    pace: {
      lots: options.minutes === undefined ? "hand" : "clock",
      calls: options.bidding === "spoken" ? "hand" : "clock",
    },
    bidders: seats.map((presence, seat) => ({
      presence,
      tokens: options.tokens,
      tiles: fixed?.racks[seat] ?? "",
    })),
    unsold: sorted(deck),
    marker: fixed ? 0 : random.below(seats.length),
    sales: [],
    trades: [],
    appeals: [],
    phase: { name: "between", next: 1, since: 0, canUndo: false },
  };
  const hands = seats.map((_, seat): Hand => {
    const words = (fixed ?? drawn)?.commissions[seat] ?? [];
    const commissions = words.map((word) => commissionOf(word, rules));
    return { seat, commissions, maximum: null, words: [], drafts: [], offers: [] };
  });
  return moveOn(changed({ table, deck, hands }), 0).state;
}
