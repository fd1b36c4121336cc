import type { BotLevel } from "@going-once/rules";
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { i18n } from "#i18n";
import type { Choice } from "./Chooser.tsx";

/** In the order in which they are offered. */
export const BOT_NAMES: Readonly<Record<BotLevel, MessageDescriptor>> = {
  beginner: msg`Beginner bot`,
  easy: msg`Easy bot`,
  casual: msg`Casual bot`,
  medium: msg`Medium bot`,
  strong: msg`Strong bot`,
  hard: msg`Hard bot`,
  random: msg`Random bot`,
};

export function botChoices(choose: (level: BotLevel) => void): Choice[] {
  return (Object.keys(BOT_NAMES) as BotLevel[]).map((level) => ({
    key: level,
    label: i18n._(BOT_NAMES[level]),
    choose: () => choose(level),
  }));
}
