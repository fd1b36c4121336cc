import type { Seat } from "../core/participants.ts";

/** What may be seen of the spectators who play along. */
export interface CrowdView {
  /** How many have backed a seat, and how many have taken a rack. Both are 0 for a player until the tally. */
  readonly backing: number;
  readonly building: number;
  /** Null until the tally, and when nobody played along. */
  readonly result: CrowdResult | null;
  /** Only for a spectator who has played along. */
  readonly yours?: CrowdHand;
}

/** One spectator's own part. */
export interface CrowdHand {
  readonly backed: Seat | null;
  /** Whose rack they have taken. */
  readonly rack: Seat | null;
  /** Until the tally, with any that a trade has broken since their last move. */
  readonly words: readonly string[];
  /** Null until the tally, and with no word. */
  readonly outcome: CrowdOutcome | null;
}

export interface CrowdOutcome extends Pick<CrowdScore, "points" | "theirs"> {
  /** From 1. Equal results share a place. */
  readonly place: number;
  /** How many made a word. */
  readonly of: number;
}

export const NO_CROWD: CrowdView = { backing: 0, building: 0, result: null };

export interface CrowdResult {
  /** By seat, how many backed it. */
  readonly backers: readonly number[];
  /** The highest-scoring word that a spectator made and the rack's player did not. It is never a rude one. */
  readonly bestFind: CrowdFind | null;
  /** Up to three, best first: by how far they beat the rack's player, and then by points. */
  readonly top: readonly CrowdScore[];
}

export interface CrowdFind {
  readonly name: string;
  /** Whose rack it came from. */
  readonly seat: Seat;
  readonly word: string;
  readonly points: number;
}

export interface CrowdScore {
  readonly name: string;
  readonly seat: Seat;
  /** From words alone, as is `theirs`, the player's with the same rack. */
  readonly points: number;
  readonly theirs: number;
}
