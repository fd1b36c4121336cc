import { ENGLISH, languageIds } from "@going-once/languages";
import * as z from "zod/mini";
import { whole } from "../../core/schemas.ts";
import { BOT_LEVELS, GAME_IDS } from "../../games/ids.ts";
import { attemptSchema } from "../../record/class-report.ts";
import { headerSchema, participantsSchema } from "../../record/header.ts";
import { seatHistorySchema, seatHoldersSchema } from "../../record/seat-history.ts";
import type { Person, PersonId, Room } from "../model/state.ts";

/** A room without its time, its receipts and its game. People are keyed by id, so that a change to one is small. */
export interface RoomState extends Omit<Room, "at" | "receipts" | "play" | "people"> {
  readonly people: Readonly<Record<PersonId, Person>>;
}

const text = z.string();
const flag = z.boolean();
const game = z.enum(GAME_IDS);
const roleHolders = z.record(text, z.nullable(whole));

const person = z.object({
  id: whole,
  name: text,
  kind: z.enum(["human", "screen", "bot"]),
  level: z.nullable(z.enum(BOT_LEVELS)),
  tokenHash: z.nullable(text),
  wish: z.enum(["play", "watch"]),
  wantsSeat: z._default(flag, false),
  offlineSince: z.nullable(whole),
  away: flag,
  gone: z._default(flag, false),
  wins: whole,
  timesInRole: z.record(text, whole),
  firstTime: z._default(z.partialRecord(game, flag), {}),
});

const clock = z.object({ time: whole, since: z.nullable(whole) });

const report = z.optional(z.object({ teacher: whole, attempts: z.array(attemptSchema) }));

const match = z.object({
  number: whole,
  header: headerSchema,
  seats: z.array(seatHoldersSchema),
  roles: roleHolders,
  seatHistory: seatHistorySchema,
  participants: participantsSchema,
  clock,
  paused: flag,
  heldBy: z._default(z.nullable(whole), null),
  awaitsReturns: z.optional(flag),
  briefing: z._default(z.nullable(z.object({ clock, ready: z.array(whole) })), null),
  tally: z.nullable(z.object({ scores: z.array(z.int()), winners: z.array(whole), early: flag })),
  finaleSince: z._default(z.nullable(whole), null),
  report,
});

const notice = z.object({ key: text, people: z.record(text, z.object({ id: whole, name: text })) });

export const roomStateSchema: z.ZodMiniType<RoomState> = z.object({
  people: z.record(text, person),
  nextPerson: whole,
  host: whole,
  absentHost: z._default(z.nullable(whole), null),
  claims: z.array(z.object({ person: whole, number: whole, tokenHash: text })),
  passes: z._default(z.array(z.object({ person: whole, hash: text, until: whole })), []),
  speakers: z._default(z.array(whole), []),
  switches: z.object({
    locked: flag,
    talk: flag,
    family: flag,
    hideCode: z._default(flag, false),
    crowdTalk: z._default(flag, true),
    pickNames: z._default(flag, false),
    byLot: z._default(flag, false),
  }),
  party: z._default(flag, false),
  isClass: z._default(flag, false),
  teams: z._default(
    z.nullable(z.array(z.object({ id: whole, name: text, people: z.array(whole), wins: whole }))),
    null,
  ),
  teamsMade: z._default(whole, 0),
  suggestions: z._default(z.record(text, z.object({ turn: whole, move: z.unknown() })), {}),
  game,
  settings: z.partialRecord(game, z.object({ preset: text, changes: z.looseObject({}) })),
  language: z._default(z.enum(languageIds()), ENGLISH.id),
  wordList: z.nullable(z.object({ id: text, name: text, mode: z.enum(["add", "replace"]), words: whole })),
  nextRoles: roleHolders,
  asked: z.record(text, whole),
  match: z.nullable(match),
  matchesStarted: whole,
  history: z.array(
    z.object({
      id: text,
      game,
      endedAt: whole,
      winners: z.array(whole),
      seatHistory: seatHistorySchema,
      report,
    }),
  ),
  unlistedGames: z._default(z.array(text), []),
  chat: z.record(
    text,
    z.object({ id: whole, by: z.nullable(whole), name: text, text, notice: z.optional(notice) }),
  ),
  linesSaid: whole,
  reaction: z.nullable(z.object({ id: whole, by: whole, emoji: text })),
  reactions: z._default(z.record(text, whole), {}),
});
