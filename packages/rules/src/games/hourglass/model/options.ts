import type { ClockName } from "../../../core/clocks.ts";
import type { Preset } from "../../../core/game.ts";
import type { Refusal } from "../../../core/message.ts";
import type { Participants } from "../../../core/participants.ts";
import { message, refuse } from "./messages.ts";
import { RULE_SET } from "./rule-set.ts";

export const PEAKS = { min: 6, max: 12 } as const;
export const MOST_PLAYERS = 8;
const MOST_CLASSIC_PLAYERS = 7;

export interface Options {
  readonly clock: ClockName;
  /** The deck runs from −peak to peak. */
  readonly peak: number;
  /** The starter counts, so stacks and hands have four cards. */
  readonly strictFour: boolean;
  /** Nobody scores a tied number. */
  readonly tiesScoreNothing: boolean;
  /** Players go on seeing the covered cards that they have seen. */
  readonly openMemory: boolean;
  /** One round from a fixed deal, for a person and a bot. It overrides every other option. */
  readonly guided: boolean;
}

export const PRESETS: readonly Preset<Options>[] = [
  { id: "classic", name: message("classic"), options: () => ({}), recommended: () => false },
  {
    id: "three-rounds",
    name: message("three-rounds"),
    options: (players) => ({ peak: Math.min(PEAKS.max, players + 4) }),
    recommended: (players) => players >= 3,
  },
  {
    id: "class",
    name: message("class"),
    // A team needs time to talk, and a lesson is about the sums, not the memory.
    options: (teams) => ({ peak: Math.min(PEAKS.max, teams + 4), clock: "relaxed", openMemory: true }),
    recommended: () => false,
  },
];

export const GUIDED = { players: 2, options: { guided: true, clock: "none" } } as const;

export function resolve(asked: Partial<Options>): Options {
  const chosen: Partial<Options> = asked.guided ? GUIDED.options : asked;
  const { clock = "normal", peak = PEAKS.min, guided = false } = chosen;
  const { strictFour = false, tiesScoreNothing = false, openMemory = false } = chosen;
  return { clock, peak, strictFour, tiesScoreNothing, openMemory, guided };
}

export function whyNotStart({ peak, guided }: Options, { seats }: Participants): Refusal | null {
  if (seats.length < 2) return refuse("cannot-start.too-few");
  if (seats.length > MOST_PLAYERS)
    return refuse("cannot-start.too-many", { most: MOST_PLAYERS, count: seats.length });
  if (guided && seats.length !== GUIDED.players) return refuse("cannot-start.guided");
  if (seats.length > MOST_CLASSIC_PLAYERS && peak === PEAKS.min) {
    return refuse("cannot-start.too-short");
  }
  return null;
}

export function handSize({ strictFour }: Options): number {
  return strictFour ? 4 : 5;
}

/** The height of a full stack, with its starter. It has room for exactly one player's plays. */
export function fullHeight(options: Options): number {
  return handSize(options);
}

/** A round takes a hand and a starter for each player, and nothing is reshuffled. */
export function roundCount(options: Options, players: number): number {
  if (options.guided) return 1;
  return Math.floor((options.peak * (options.peak + 1)) / (players * (handSize(options) + 1)));
}

/** An estimate, for a table that takes about five seconds to play a card and seven to pick. */
export function minutes(options: Options, players: number): number {
  const { show } = RULE_SET;
  const round = show.bids + players * ((handSize(options) - 1) * 5000 + 7000 + show.stack);
  return Math.max(1, Math.round((roundCount(options, players) * round) / 60_000));
}
