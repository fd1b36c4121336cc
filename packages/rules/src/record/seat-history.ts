// Who held each seat and role of a match, and when.

import * as z from "zod/mini";
import { nth } from "../core/lists.ts";
import type { Seat } from "../core/participants.ts";
import { whole } from "../core/schemas.ts";
import { BOT_LEVELS } from "../games/ids.ts";

export const playerSchema = z.object({ name: z.string(), bot: z.nullable(z.enum(BOT_LEVELS)) });
const ids = z.readonly(z.array(whole));

export const seatHoldersSchema = z.object({
  /** One bot, or people who share the seat and its secrets. Nobody, once they have been removed. */
  people: ids,
  /** The away players for whom a bot is standing in. */
  reservedFor: ids,
});

const seatingSchema = z.object({
  /** How many of the game's steps came before it. */
  step: whole,
  /** In game time. */
  at: whole,
  seats: z.readonly(z.array(seatHoldersSchema)),
  /** Who holds each of the game's roles. */
  roles: z.record(z.string(), z.nullable(whole)),
});

const teamNameSchema = z.object({ id: whole, name: z.string() });

export const seatHistorySchema = z.object({
  /** By seat, in a game for teams. A seat that no team began in has null. */
  teams: z.optional(z.readonly(z.array(z.nullable(teamNameSchema)))),
  /** Everyone who took part, under their latest name. */
  people: z.readonly(z.array(z.extend(playerSchema, { id: whole }))),
  /** As the game began, and then after each change. */
  seatings: z.readonly(z.array(seatingSchema)),
});

export type Player = z.infer<typeof playerSchema>;
export type SeatHolders = z.infer<typeof seatHoldersSchema>;
export type SeatHistory = z.infer<typeof seatHistorySchema>;

/** Several people as one player: "Ann & Ben". */
export function playerOf({ people }: SeatHistory, ids: readonly number[]): Player {
  const found = ids.flatMap((id) => people.find((person) => person.id === id) ?? []);
  return { name: found.map(({ name }) => name).join(" & "), bot: found[0]?.bot ?? null };
}

/** What a seat is called while these people hold it: their team's name, or else their own. */
export function seatPlayer(history: SeatHistory, seat: Seat, ids: readonly number[]): Player {
  const [player, team] = [playerOf(history, ids), history.teams?.[seat]];
  return team && player.bot === null ? { ...player, name: team.name } : player;
}

/** Who held a seat when `step` steps had been played, or last held it before then. */
export function holdersOf({ seatings }: SeatHistory, seat: Seat, step = Infinity): readonly number[] {
  const held = seatings.findLast((seating) => seating.step <= step && seating.seats[seat]?.people.length);
  return held?.seats[seat]?.people ?? [];
}

/** A bot that stands in plays for the people whose seat it is. */
export function creditedIn({ people, reservedFor }: SeatHolders): readonly number[] {
  return reservedFor.length > 0 ? reservedFor : people;
}

/** Whose result a seat's is: the people for whom it was kept at the end, or else its last holders. */
export function creditedPlayer(history: SeatHistory, seat: Seat): Player {
  const reservedFor = history.seatings.at(-1)?.seats[seat]?.reservedFor ?? [];
  return seatPlayer(history, seat, creditedIn({ people: holdersOf(history, seat), reservedFor }));
}

/** Gives the same history back if this person took no part. */
export function renameInHistory(history: SeatHistory, id: number, name: string): SeatHistory {
  if (!history.people.some((person) => person.id === id)) return history;
  return {
    ...history,
    people: history.people.map((person) => (person.id === id ? { ...person, name } : person)),
  };
}

/** Gives the same history back if this team took no part. */
export function renameTeamInHistory(history: SeatHistory, id: number, name: string): SeatHistory {
  if (!history.teams?.some((team) => team?.id === id)) return history;
  return { ...history, teams: history.teams.map((team) => (team?.id === id ? { id, name } : team)) };
}

/** Only the first and last seatings, and the people who are in them or in `present`: enough to rename them later. */
export function condensed(history: SeatHistory, present: ReadonlySet<number>): SeatHistory {
  const [first, last] = [nth(history.seatings, 0), nth(history.seatings, history.seatings.length - 1)];
  const seats = last.seats.map((held, seat) => ({ ...held, people: holdersOf(history, seat) }));
  const named = [
    ...[...first.seats, ...seats].flatMap(({ people, reservedFor }) => [...people, ...reservedFor]),
    ...Object.values(first.roles),
  ];
  return {
    ...history,
    people: history.people.filter(({ id }) => present.has(id) || named.includes(id)),
    seatings: [first, { ...last, seats }],
  };
}
