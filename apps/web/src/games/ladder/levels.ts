// Where somebody stands on a game's ladder, and whom they play next.
import {
  BOT_LEVELS,
  type BotLevel,
  type GameId,
  LADDER_LEVELS,
  LADDERS,
  type LadderLevel,
  nth,
} from "@going-once/rules";
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import * as z from "zod/mini";
import { myRecord, standingIn } from "../../device/record/record.ts";
import { readStored, writeStored } from "../../device/storage.ts";

export const BOT_NAMES: Readonly<Record<BotLevel, MessageDescriptor>> = {
  beginner: msg`Beginner bot`,
  easy: msg`Easy bot`,
  casual: msg`Casual bot`,
  medium: msg`Medium bot`,
  strong: msg`Strong bot`,
  hard: msg`Hard bot`,
  random: msg`Random bot`,
};

const rankOf = (level: BotLevel): number => BOT_LEVELS.indexOf(level);

/** How many of the ladder's steps are no stronger than the strongest of these. */
export function placeOn(game: GameId, beaten: readonly BotLevel[]): number {
  return LADDERS[game].filter((level) => beaten.some((each) => rankOf(each) >= rankOf(level))).length;
}

/** Null at the top. */
export function levelAbove(game: GameId, beaten: readonly BotLevel[]): LadderLevel | null {
  return LADDERS[game][placeOn(game, beaten)] ?? null;
}

const levelSchema = z.enum(LADDER_LEVELS);
const choiceSchema = z.object({ level: levelSchema, place: z.int() });
const myPlace = (game: GameId): number => placeOn(game, standingIn(myRecord.get(), game).beaten);

/** The level that was chosen, until a win moves the person up the ladder. Otherwise, the next one. */
export function rivalAt(game: GameId): LadderLevel {
  const [ladder, place] = [LADDERS[game], myPlace(game)];
  // Before there was a ladder, a device kept one level for both games.
  const choice = readStored(`level:${game}`, choiceSchema) ?? {
    level: readStored("level", levelSchema),
    place: 0,
  };
  const { level } = choice;
  const chosen =
    level && choice.place === place ? ladder.find((each) => rankOf(each) >= rankOf(level)) : undefined;
  return chosen ?? nth(ladder, Math.min(place, ladder.length - 1));
}

export function chooseRival(game: GameId, level: LadderLevel): void {
  writeStored(`level:${game}`, { level, place: myPlace(game) });
}
