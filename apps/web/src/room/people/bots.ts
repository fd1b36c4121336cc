import type { BotLevel } from "@going-once/rules";
import type { Choice } from "./Chooser.tsx";

/** In the order in which they are offered. */
export const BOT_NAMES: Readonly<Record<BotLevel, string>> = {
  easy: "Easy bot",
  medium: "Medium bot",
  hard: "Hard bot",
  random: "Random bot",
};

export function botChoices(choose: (level: BotLevel) => void): Choice[] {
  return (Object.keys(BOT_NAMES) as BotLevel[]).map((level) => ({
    key: level,
    label: BOT_NAMES[level],
    choose: () => choose(level),
  }));
}
