// What a new room is asked for, as the commands that its host would have sent.
import { isGuided } from "../../core/game.ts";
import { nth, times } from "../../core/lists.ts";
import type { RoleId } from "../../core/participants.ts";
import type { BotLevel } from "../../games/ids.ts";
import { GAMES } from "../../games/registry.ts";
import type { FixedDeal } from "../../record/fixed-deal.ts";
import type { Command } from "../model/commands.ts";
import type { PersonId, Room } from "../model/state.ts";
import { settingsOf } from "./lineup.ts";

/** A visitor plays, plays the guided game, watches, or takes one of the game's roles. */
export type SoloPlace = "play" | "learn" | "watch" | { readonly role: RoleId };

export interface OpeningChoices {
  readonly preset?: string | undefined;
  /** Starts a short game among bots. */
  readonly solo?: SoloPlace | undefined;
  /** Of those bots. The guided game's are always easy. */
  readonly level?: BotLevel | undefined;
}

export function openingCommands(room: Room, { preset, solo, level }: OpeningChoices): Command[] {
  const { game, host } = room;
  if (!solo) return preset === undefined ? [] : [{ type: "preset", game, preset }];
  const { presets, taster } = GAMES[game];
  const usual = settingsOf(room).preset;
  const short = presets.find(({ id }) => id === (preset ?? usual))?.short;
  // The taster is short on top of the first preset, so a default with no short form gives way to that.
  const chosen = preset ?? (short ? usual : nth(presets, 0).id);
  return [
    ...(chosen === usual ? [] : [{ type: "preset", game, preset: chosen } as const]),
    ...placeCommands(host, solo),
    ...botCommands(room, solo, level),
    { type: "options", game, changes: { ...(short ?? taster.options) } },
    { type: "start", match: 1, guided: solo === "learn" },
  ];
}

/** Its options are left for the room's later games, whose seeds are secret as any other's. */
export function fixedDealCommands({ game, options, bots }: FixedDeal, isFirstTime: boolean): Command[] {
  return [
    ...(isFirstTime ? [{ type: "first-time", games: [game] } satisfies Command] : []),
    ...bots.map((level): Command => ({ type: "add-bot", level })),
    ...(isGuided(options) ? [] : [{ type: "options", game, changes: { ...options } } as const]),
    { type: "start", match: 1 },
  ];
}

function placeCommands(host: PersonId, place: SoloPlace): Command[] {
  if (place === "watch") return [{ type: "wish", person: host, wish: place }];
  return typeof place === "string" ? [] : [{ type: "role", ...place, to: host }];
}

function botCommands({ game }: Room, place: SoloPlace, level: BotLevel | undefined): Command[] {
  const { taster, guided } = GAMES[game];
  const bots = (count: number, level: BotLevel): Command[] =>
    times(count, () => ({ type: "add-bot", level }));
  if (place === "learn") return bots(guided.players - 1, "easy");
  return place === "play"
    ? bots(taster.players - 1, level ?? "easy")
    : bots(taster.players, level ?? "medium");
}
