// What sets one level apart from another. After a change, check the ladder's table in docs/bots.md.
import type { BotLevel } from "@going-once/rules";
import type { Level } from "@going-once/words";

export interface KnownWords {
  readonly level: Level;
  /** The longest word that it thinks of, apart from its commissions. */
  readonly longest: number | null;
  /** How many in a hundred of the words up to that length come to its mind. */
  readonly percent: number;
}

const EVERY_WORD: KnownWords = { level: "all", longest: null, percent: 100 };
export const SHORT_WORDS: KnownWords = { level: "everyday", longest: 5, percent: 100 };
/** What a bot takes another player to know. */
export const TYPICAL_WORDS: KnownWords = { level: "common", longest: 7, percent: 100 };

export interface Character {
  readonly words: KnownWords;
  /** How far off its idea of a lot's worth can be, as a share. */
  readonly error: number;
  /** The share by which it overrates every other lot, and underrates the rest. */
  readonly swing: number;
  /** The share of the lots to come that it holds tokens back for. */
  readonly foresight: number;
  /** How much of its commissions' bonus it has in mind while it bids. */
  readonly diligence: number;
  /** The tiles that it pays extra for, and how many points. */
  readonly fancy: { readonly tiles: "vowels" | "rare"; readonly points: number } | null;
  /** Whether it thinks of its rivals: what they would gain, and who will run out of tokens first. */
  readonly watchesRivals: boolean;
  /** Its opening bid and its raise, as shares of its limit. Null if it only leaves a maximum. */
  readonly raises: { readonly opening: number; readonly step: number } | null;
  /** The share of lots on which it pushes a rival up past its own limit. */
  readonly pushes: number;
  readonly pace: "early" | "usual" | "late";
  /** The most points that a favour to a person may cost. */
  readonly favour: number;
}

const PLAIN: Character = {
  words: SHORT_WORDS,
  error: 0.1,
  swing: 0,
  foresight: 1,
  diligence: 1,
  fancy: null,
  watchesRivals: false,
  raises: { opening: 0.3, step: 0.12 },
  pushes: 0,
  pace: "usual",
  favour: 3,
};

export const CHARACTERS: Readonly<Record<BotLevel, Character>> = {
  random: PLAIN,
  beginner: {
    ...PLAIN,
    words: { level: "everyday", longest: 4, percent: 20 },
    error: 0.2,
    swing: 0.54,
    foresight: 0.6,
    diligence: 0.5,
  },
  easy: {
    ...PLAIN,
    words: { level: "everyday", longest: 5, percent: 15 },
    error: 0.4,
    foresight: 0.6,
    fancy: { tiles: "vowels", points: 1.5 },
  },
  casual: {
    ...PLAIN,
    words: { level: "everyday", longest: 5, percent: 40 },
    raises: { opening: 0.5, step: 0.15 },
    pace: "early",
  },
  medium: {
    ...PLAIN,
    words: { level: "everyday", longest: 7, percent: 20 },
    error: 0.05,
    raises: { opening: 0.48, step: 0.1 },
    pushes: 0.33,
  },
  strong: {
    ...PLAIN,
    words: { level: "common", longest: null, percent: 100 },
    error: 0.05,
    raises: { opening: 0.2, step: 0.1 },
    fancy: { tiles: "rare", points: 0.8 },
    favour: 2,
  },
  hard: {
    ...PLAIN,
    words: EVERY_WORD,
    error: 0,
    watchesRivals: true,
    raises: null,
    pushes: 0.25,
    pace: "late",
    favour: 1,
  },
};
