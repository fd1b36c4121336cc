import { type BotLevel, CHARACTERS, type GameId, LADDERS } from "@going-once/rules";
import { i18n } from "#i18n";
import { BOT_NAMES } from "../../games/ladder/levels.ts";
import type { Choice } from "./Chooser.tsx";

/** The game's ladder, from the bottom, and then the bot that plays at random. */
export function botChoices(game: GameId, choose: (level: BotLevel) => void): Choice[] {
  return [...LADDERS[game], "random" as const].map((level) => ({
    key: level,
    label: [i18n._(BOT_NAMES[level]), CHARACTERS[level]].join(" · "),
    choose: () => choose(level),
    isUsual: level === "easy",
  }));
}
