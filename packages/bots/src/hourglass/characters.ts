// What sets one level apart from another. After a change, check the ladder's table in docs/bots.md.
import type { LadderLevel } from "@going-once/rules";
import { type Habit, hoards, keepsLowest, likesRare, pilesUp, trustsTop } from "./habits.ts";

export interface Character {
  /** The share of covered cards that it remembers. */
  readonly recall: number;
  /** How many deals of the unseen cards it tries each play against, and each pick. */
  readonly guesses: { readonly play: number; readonly pick: number };
  /** Whether it chooses its bid card along with each play, and does not leave that to chance. */
  readonly plansBid: boolean;
  /** `weight` is how much of its standing, which runs from −1 to 1, it gives up to follow the habit. */
  readonly habit: { readonly appeal: Habit; readonly weight: number } | null;
}

export const CHARACTERS: Readonly<Record<LadderLevel, Character>> = {
  beginner: {
    recall: 0,
    guesses: { play: 1, pick: 1 },
    plansBid: false,
    habit: { appeal: trustsTop, weight: 0.2 },
  },
  easy: {
    recall: 0.35,
    guesses: { play: 4, pick: 30 },
    plansBid: false,
    habit: { appeal: hoards, weight: 0.06 },
  },
  casual: {
    recall: 0.5,
    guesses: { play: 10, pick: 30 },
    plansBid: false,
    habit: { appeal: keepsLowest, weight: 0.2 },
  },
  medium: {
    recall: 0.7,
    guesses: { play: 16, pick: 30 },
    plansBid: false,
    habit: { appeal: pilesUp, weight: 0.1 },
  },
  strong: {
    recall: 0.9,
    guesses: { play: 50, pick: 50 },
    plansBid: false,
    habit: { appeal: likesRare, weight: 0.05 },
  },
  hard: { recall: 1, guesses: { play: 200, pick: 200 }, plansBid: true, habit: null },
};
