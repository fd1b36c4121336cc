import { ENGLISH } from "@going-once/languages";
import type { ClockName } from "../../../core/clocks.ts";
import type { Preset } from "../../../core/game.ts";
import type { Refusal } from "../../../core/message.ts";
import type { Participants } from "../../../core/participants.ts";
import { message, refuse } from "./messages.ts";
import { RULE_SET } from "./rule-set.ts";

export const MOST_BIDDERS = 12;
/** What a tile earns on average, which is what the default purse is worked out from. */
export const POINTS_PER_TILE = 2;

export const RANGES = {
  tiles: { min: 10, max: 200 },
  lotSize: { min: 1, max: 5 },
  tokens: { min: 0, max: 9999 },
  minutes: { min: 5, max: 90 },
} as const;
export const TOKENS_PER_POINT = [1, 5, 10] as const;
export const BIDDING_STYLES = ["open", "sealed", "spoken"] as const;

export interface Options {
  readonly clock: ClockName;
  /** How many are sold in all. */
  readonly tiles: number;
  /** Tiles in a lot. */
  readonly lotSize: number;
  /** Each bidder's purse at the start. */
  readonly tokens: number;
  /** The rate at which leftover tokens score. */
  readonly tokensPerPoint: (typeof TOKENS_PER_POINT)[number];
  readonly bidding: (typeof BIDDING_STYLES)[number];
  /** Each bidder has secret words that score a bonus. */
  readonly commissions: boolean;
  /** The fixed deal that teaches the game. */
  readonly guided: boolean;
  /** The language of the tiles and the dictionary. */
  readonly language: string;
  /** Commissions come from the room's word list, if it has one. */
  readonly lessonWords: boolean;
  /** The game and its finale end within so many minutes of play. */
  readonly minutes?: number | undefined;
}

function partyOptions(bidders: number): Partial<Options> {
  return {
    commissions: true,
    tokens: 100,
    tokensPerPoint: 10,
    tiles: bidders * 12,
    lotSize: Math.min(RANGES.lotSize.max, Math.ceil(bidders / 2)),
  };
}

export const PRESETS: readonly Preset<Options>[] = [
  { id: "classic", name: message("classic"), options: () => ({}), recommended: () => false },
  {
    id: "quick",
    name: message("quick"),
    options: (bidders) => ({
      tokensPerPoint: 5,
      tiles: bidders * (bidders > 6 ? 12 : 15),
      lotSize: Math.min(4, Math.ceil(bidders / 2)),
    }),
    recommended: () => true,
  },
  {
    id: "party",
    name: message("party"),
    options: partyOptions,
    recommended: () => true,
    short: { tiles: 30, lotSize: 3 },
  },
  {
    id: "class",
    name: message("class"),
    options: (bidders) => ({ ...partyOptions(bidders), lessonWords: true }),
    recommended: () => false,
  },
];

export const GUIDED = {
  players: 2,
  options: {
    guided: true,
    commissions: true,
    clock: "none",
    tiles: 12,
    lotSize: 3,
    tokens: 100,
    tokensPerPoint: 10,
  },
} as const;

/** A short Party game. It is spelled out, so that tuning the preset leaves past days as they were. */
export const DAILY = { commissions: true, tiles: 30, lotSize: 3, tokens: 100, tokensPerPoint: 10 } as const;

export function resolve(asked: Partial<Options>, bidders: number): Options {
  const chosen: Partial<Options> = asked.guided ? GUIDED.options : asked;
  const {
    clock = "normal",
    tiles = RULE_SET.deck.length,
    lotSize = 1,
    tokensPerPoint = 1,
    bidding = "open",
    commissions = false,
    guided = false,
    lessonWords = false,
    minutes,
  } = chosen;
  const { language = ENGLISH.id } = asked;
  const fairShare = (POINTS_PER_TILE * tiles * tokensPerPoint) / bidders;
  const tokens = chosen.tokens ?? Math.max(5, 5 * Math.round(fairShare / 5));
  const options = { clock, tiles, lotSize, tokens, tokensPerPoint, bidding, commissions, guided };
  return { ...options, language, lessonWords, ...(minutes !== undefined && { minutes }) };
}

export function whyNotStart(options: Options, { seats, roles }: Participants): Refusal | null {
  if (seats.length < 2) return refuse("cannot-start.too-few");
  if (seats.length > MOST_BIDDERS) {
    return refuse("cannot-start.too-many", { most: MOST_BIDDERS, count: seats.length });
  }
  if (options.guided && seats.length !== GUIDED.players) return refuse("cannot-start.guided");
  if (options.bidding === "spoken" && roles.auctioneer !== "neutral") {
    return refuse("cannot-start.spoken");
  }
  return null;
}

export function lotCount({ tiles, lotSize }: Options): number {
  return Math.ceil(tiles / lotSize);
}
