import type { Seat } from "../core/participants.ts";

/** What may be seen of the spectators who play along. */
export interface CrowdView {
  /** How many have backed a seat, and how many have taken a rack. Both are 0 for a player until the tally. */
  readonly backing: number;
  readonly building: number;
  /** Null until the tally, and when nobody played along. */
  readonly result: CrowdResult | null;
}

export const NO_CROWD: CrowdView = { backing: 0, building: 0, result: null };

export interface CrowdResult {
  /** By seat, how many backed it. */
  readonly backers: readonly number[];
  /** The highest-scoring word that a spectator made and the rack's player did not. */
  readonly bestFind: CrowdFind | null;
  /** Up to three, best first. */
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
