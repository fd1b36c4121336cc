// The next game's preset and options.

import { ENGLISH } from "@going-once/languages";
import { firstProblem } from "../../core/problem.ts";
import { accept, type Result } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/messages.ts";
import type { Room, Settings } from "../model/state.ts";
import { settingsOf } from "./lineup.ts";

function withSettings(room: Room, settings: Settings): Room {
  return { ...room, settings: { ...room.settings, [room.game]: settings } };
}

/** A preset takes back any change to an option that presets set, and keeps the others. */
export function choosePreset(room: Room, { game, preset }: CommandOf<"preset">): Result<Room> {
  if (game !== room.game) return refuse("other-game");
  const { presets, mostSeats } = GAMES[game];
  if (!presets.some(({ id }) => id === preset)) return refuse("no-such-preset");
  const presetOptions = presets.flatMap(({ options }) => Object.keys(options(mostSeats)));
  const kept = Object.entries(settingsOf(room).changes).filter(([name]) => !presetOptions.includes(name));
  const isClass = preset === "class";
  return accept(withSettings({ ...room, isClass }, { preset, changes: Object.fromEntries(kept) }));
}

export function changeOptions(room: Room, { game, changes }: CommandOf<"options">): Result<Room> {
  if (game !== room.game) return refuse("other-game");
  const settings = settingsOf(room);
  const merged = Object.entries({ ...settings.changes, ...changes }).filter(([, value]) => value != null);
  const parsed = GAMES[game].options.safeParse(Object.fromEntries(merged));
  if (!parsed.success) return refuse("bad-option", { problem: firstProblem(parsed.error) });
  // The language is the room's, so that neither a preset nor "back to the preset" takes it away.
  const { language = "language" in changes ? ENGLISH.id : room.language, ...others }: { language?: string } =
    parsed.data;
  return accept(withSettings({ ...room, language }, { ...settings, changes: others }));
}
