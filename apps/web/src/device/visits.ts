// The rooms and games that this device has been in.
import { GAME_IDS } from "@going-once/rules";
import type { PastGameView } from "@going-once/rules/room";
import * as z from "zod/mini";
import { type Preference, preference } from "./preference.ts";
import { readStored, writeStored } from "./storage.ts";
import { readFromTab, writeToTab } from "./tab.ts";

const ROOMS_LISTED = 6;
const GAMES_LISTED = 30;

export const myName: Preference<string> = preference("name", z.string(), "");

/** With `claim`, the token works once the host has approved that number. */
const ticketSchema = z.object({ token: z.string(), claim: z.optional(z.int()) });
export type Ticket = z.infer<typeof ticketSchema>;

/** A big screen has a ticket of its own, so it can share a device with a player. */
type Holder = "seat" | "screen";

export function ticketFor(holder: Holder, code: string): Ticket | null {
  const key = `${holder}:${code}`;
  return readStored(key, ticketSchema) ?? readFromTab(key, ticketSchema) ?? null;
}

export function saveTicket(holder: Holder, code: string, ticket: Ticket | null): void {
  writeStored(`${holder}:${code}`, ticket ?? undefined);
  writeToTab(`${holder}:${code}`, ticket);
}

const roomsSchema = z.array(
  z.object({
    code: z.string(),
    game: z.enum(GAME_IDS),
    /** Some of the other people's names. */
    company: z.optional(z.array(z.string())),
    visitedAt: z.optional(z.number()),
    hidesCode: z.optional(z.boolean()),
  }),
);

/** Latest first. */
export function myRooms(): z.infer<typeof roomsSchema> {
  return (readStored("rooms", roomsSchema) ?? []).filter(({ code }) => ticketFor("seat", code));
}

export function rememberRoom(room: z.infer<typeof roomsSchema>[number]): void {
  const others = myRooms().filter(({ code }) => code !== room.code);
  writeStored("rooms", [{ ...room, visitedAt: Date.now() }, ...others].slice(0, ROOMS_LISTED));
}

const gamesSchema = z.array(
  z.object({ id: z.string(), game: z.enum(GAME_IDS), endedAt: z.number(), winners: z.array(z.string()) }),
);

/** Oldest first. */
export function myGames(): PastGameView[] {
  return readStored("games", gamesSchema) ?? [];
}

export function rememberGames(games: readonly PastGameView[]): void {
  const byId = new Map([...myGames(), ...games].map((game) => [game.id, game]));
  writeStored("games", [...byId.values()].sort((a, b) => a.endedAt - b.endedAt).slice(-GAMES_LISTED));
}

/** A deleted room's names and games should not stay on its pupils' devices either. */
export function forgetRoom(code: string, games: readonly PastGameView[]): void {
  saveTicket("seat", code, null);
  writeStored("rooms", myRooms());
  writeStored(
    "games",
    myGames().filter(({ id }) => !games.some((game) => game.id === id)),
  );
}
