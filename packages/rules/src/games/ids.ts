// The first half of the registry. It stands apart so that a page can name a game without loading it.
export const GAME_IDS = ["letter-auction", "hourglass"] as const;
export type GameId = (typeof GAME_IDS)[number];

/** From the weakest to the strongest. */
export const LADDER_LEVELS = ["beginner", "easy", "casual", "medium", "strong", "hard"] as const;
export type LadderLevel = (typeof LADDER_LEVELS)[number];

/** Every game accepts all of these. `random` is a yardstick, on no ladder. */
export const BOT_LEVELS = ["random", ...LADDER_LEVELS] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The levels that each game offers: those far enough apart in it for each to beat the one below. */
export const LADDERS: Readonly<Record<GameId, readonly LadderLevel[]>> = {
  "letter-auction": LADDER_LEVELS,
  hourglass: ["beginner", "easy", "medium", "hard"],
};

/** The name of each level's character: a thing and not a person, and the same in every language. */
export const CHARACTERS: Readonly<Record<BotLevel, string>> = {
  random: "Bingo",
  beginner: "Yoyo",
  easy: "Audio",
  casual: "Turbo",
  medium: "Domino",
  strong: "Zigzag",
  hard: "Radar",
};
