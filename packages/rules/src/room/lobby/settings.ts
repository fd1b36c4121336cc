// The next game's preset and options.

import { ENGLISH } from "@going-once/languages";
import { firstProblem } from "../../core/problem.ts";
import { accept, type Result } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import type { CommandOf } from "../model/commands.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import { refuse } from "../model/messages.ts";
import type { Room, Settings } from "../model/state.ts";
import { withWaitingSeated } from "./draw.ts";
import { CLASS_PRESET, settingsOf, teamPlayersOf, teamsOf, withTeams } from "./lineup.ts";

function withSettings(room: Room, settings: Settings): Room {
  return { ...room, settings: { ...room.settings, [room.game]: settings } };
}

/** A preset takes back any change to an option that presets set, and keeps the others. */
export function choosePreset(room: Room, { game, preset }: CommandOf<"preset">): Result<Room> {
  if (game !== room.game) return refuse("other-game");
  const { presets, mostSeats } = GAMES[game];
  if (!presets.some(({ id }) => id === preset)) return refuse("no-such-preset");
  // What only a class sets, such as the clock, is the host's own in any other room.
  const concerned = presets.filter(({ id }) => id !== CLASS_PRESET || id === preset || room.isClass);
  const presetOptions = concerned.flatMap(({ options }) => Object.keys(options(mostSeats)));
  const kept = Object.entries(settingsOf(room).changes).filter(([name]) => !presetOptions.includes(name));
  const chosen = preset === CLASS_PRESET ? asClass(room) : asOrdinaryRoom(room);
  return accept(withSettings(chosen, { preset, changes: Object.fromEntries(kept) }));
}

/** The teacher takes every role, and whoever was watching for want of a seat now has one. */
function asClass(room: Room): Room {
  if (room.isClass) return room;
  const switches = { ...room.switches, ...ROOM_DEFAULTS.classSwitches };
  return withWaitingSeated({ ...room, isClass: true, switches, nextRoles: {}, asked: {} });
}

/** A class that is too large to sit singly keeps its teams. */
function asOrdinaryRoom(room: Room): Room {
  if (!room.isClass) return room;
  const { players, seats } = teamPlayersOf(room);
  return { ...(players.length > seats ? withTeams(room, teamsOf(room)) : room), isClass: false };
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
