// The bodies of the HTTP routes. Replies are loose about extra fields, so that a later server may add some.
import { languageIds } from "@going-once/languages";
import { BOT_LEVELS, type ClassReport, GAME_IDS } from "@going-once/rules";
import * as z from "zod/mini";
import { wireRefusalSchema } from "./refusal.ts";

export const errorSchema = z.object({ error: wireRefusalSchema });

/** A random secret of the client's. A request that is sent again with the same one acts once, and gives the same token. */
const key = z.optional(z.string().check(z.minLength(20), z.maxLength(100)));

/** POST /api/rooms. With `solo` or `deal`, the room starts a game among bots at once. */
export const newRoomSchema = z.object({
  game: z.enum(GAME_IDS),
  name: z.string(),
  /** Without it, the room starts on the game as published. */
  preset: z.optional(z.string()),
  /** Every game starts on its preset for a party, and everybody plays until somebody is given a role. */
  party: z.optional(z.boolean()),
  /** The language of play. Without it, English. */
  language: z.optional(z.enum(languageIds())),
  solo: z.optional(
    z.union(
      [z.enum(["play", "watch", "desk", "learn", "daily"]), z.object({ role: z.string() })],
      'Expected "play", "watch", "desk", "learn", "daily" or {role}',
    ),
  ),
  /** Of a solo game's bots. With `deal`, of those who take other people's seats. */
  level: z.optional(z.enum(BOT_LEVELS)),
  /** With `solo: "daily"`: the player's own date, as YYYY-MM-DD. */
  date: z.optional(z.string().check(z.maxLength(64))),
  /** The id of a finished game's review, to be dealt that game again. */
  deal: z.optional(z.string().check(z.maxLength(64))),
  /** With `deal`: the seat to play from, counted from 0. Without it, the best-placed person's. */
  seat: z.optional(z.int().check(z.minimum(0))),
  /** A daily game or a deal then begins with the briefing. */
  firstTime: z.optional(z.boolean()),
  key,
});
export const roomOpenedSchema = z.object({ code: z.string(), token: z.string() });

/** GET /api/rooms/CODE */
export const roomFactsSchema = z.object({
  code: z.string(),
  game: z.enum(GAME_IDS),
  phase: z.enum(["lobby", "playing", "tally"]),
  /** By name. */
  host: z.string(),
  /** How many wish to play, bots included. */
  players: z.int(),
  spectators: z.int(),
  locked: z.boolean(),
  /** A latecomer can then join a game that is under way. */
  hasTeams: z.optional(z.boolean()),
  /** The `name` that a newcomer gives is then not used, and may be empty. */
  picksNames: z.optional(z.boolean()),
  hidesCode: z.optional(z.boolean()),
  /** Of play. An earlier release sends none. */
  language: z.optional(z.string()),
});

/** POST /api/rooms/CODE/people */
export const joinSchema = z.union([
  z.object({ name: z.string(), wish: z.optional(z.enum(["play", "watch"])), key }),
  z.object({
    screen: z.literal(true),
    /** The host's, which lets a screen into a locked room. */
    token: z.optional(z.string()),
    key,
  }),
]);
export const joinedSchema = z.object({ token: z.string() });

/** POST /api/rooms/CODE/claims. The token works once the host has approved that number. */
export const claimSchema = z.object({ name: z.string() });
export const claimedSchema = z.object({ token: z.string(), number: z.int() });

/** POST /api/rooms/CODE/passes, with a person's token as a bearer token. */
export const passSchema = z.object({ pass: z.string() });
/** POST /api/rooms/CODE/devices. It answers as joining does, and the person's old token stops working. */
export const newDeviceSchema = z.object({ pass: z.string(), key });

/** GET /api/site: the site's address as other devices can open it, when the page's own may not be. */
export const siteSchema = z.object({
  /** The address to put in a shared link. Null if the one that was asked will do, or none better is known. */
  site: z.nullable(z.string()),
});

/** GET /api/rooms/CODE/invite */
export const inviteSchema = z.object({
  ...siteSchema.shape,
  /** Who can open the link. */
  reach: z.enum(["device", "network", "anyone"]),
  /** What has become of `--share`. */
  tunnel: z.enum(["off", "opening", "open", "down"]),
  /** The addresses that the host may pick, the best first, each with its adapter's name. Empty from outside the server's network. */
  choices: z.record(z.string(), z.string()),
  /** Whether it is worth asking again. */
  mayChange: z.boolean(),
});
/** PUT /api/rooms/CODE/invite, with the host's token as a bearer token. */
export const pickSiteSchema = z.object({ site: z.string() });

/** POST /api/rooms/CODE/connections */
export const connectSchema = z.object({ token: z.string(), roster: z.optional(z.enum(["short", "whole"])) });
export type RosterLength = NonNullable<z.infer<typeof connectSchema>["roster"]>;
export const connectionGrantSchema = z.object({
  /** For Colyseus's `consumeSeatReservation`. It opens one socket, within 15 seconds. */
  reservation: z.object({
    sessionId: z.string(),
    room: z.object({
      name: z.string(),
      roomId: z.string(),
      processId: z.string(),
      /** Where the socket goes, as a host and any path, if not to the site's own address. */
      publicAddress: z.optional(z.string()),
    }),
  }),
  /** Names the client that this server serves. A page from another build reloads. */
  build: z.string(),
  ...siteSchema.shape,
  /** An earlier release sends none. */
  invite: z.optional(inviteSchema),
});

/** GET /api/rooms/CODE/word-list, with the host's token as a bearer token. */
export const wordListTextSchema = z.object({
  /** The words that were taken, one a line. Empty if the room has no list. */
  text: z.string(),
});

/** A table's column, from 1, or all that hold words. */
export const columnSchema = z.union(
  [z.literal("all"), z.coerce.number().check(z.int(), z.minimum(1))],
  'Expected a number from 1, or "all"',
);

/** PUT /api/rooms/CODE/word-list, with the file as the body and the host's token as a bearer token. */
export const wordListQuerySchema = z.object({
  mode: z._default(z.enum(["add", "replace"]), "add"),
  name: z._default(z.string().check(z.maxLength(255)), "Your words"),
  preview: z._default(z.stringbool(), false),
  /** Which column of a table to read. Without it, the likeliest. */
  column: z.optional(columnSchema),
});
export const wordListReadSchema = z.object({
  /** How many were taken. */
  words: z.int(),
  /** A few of them. */
  sample: z.array(z.string()),
  /** The first hundred entries that were not taken. */
  skipped: z.array(
    z.object({
      /** Counts from 1. */
      line: z.int(),
      text: z.string(),
      /** The English for `key` and `params`. */
      why: z.string(),
      key: wireRefusalSchema.shape.key,
      params: wireRefusalSchema.shape.params,
    }),
  ),
  skippedCount: z.int(),
  /** In English: the list is too small to replace the dictionary. */
  warning: z.nullable(z.string()),
  /** How the file was read, to complete "Read as …". An earlier release sends none. */
  layout: z.optional(
    z.object({
      /** The English for `key` and `params`. */
      text: z.string(),
      key: wireRefusalSchema.shape.key,
      params: wireRefusalSchema.shape.params,
    }),
  ),
  /** Only when several columns could hold the words. */
  columns: z.optional(
    z.object({
      read: z.union([z.literal("all"), z.int()]),
      choices: z.array(z.object({ column: z.int(), heading: z.string(), sample: z.array(z.string()) })),
    }),
  ),
});

/** GET /api/rooms/CODE/reports/ID, with the teacher's token as a bearer token. */
export const classReportSchema: z.ZodMiniType<ClassReport> = z.object({
  teams: z.array(
    z.object({
      name: z.string(),
      people: z.array(z.string()),
      score: z.int(),
      won: z.boolean(),
      words: z.array(
        z.object({ word: z.string(), score: z.int(), by: z.nullable(z.string()), isLessonWord: z.boolean() }),
      ),
      refused: z.array(z.object({ word: z.string(), by: z.string(), code: z.string() })),
    }),
  ),
  lesson: z.nullable(
    z.object({
      made: z.array(z.string()),
      unmade: z.array(z.object({ word: z.string(), dealt: z.boolean() })),
    }),
  ),
});

/** GET /api/meanings/WORD, for an English word. */
export const meaningSchema = z.object({
  /** As tiles spell it. */
  word: z.string(),
  /** Null if the server has none that a child may read. */
  meaning: z.nullable(
    z.object({
      /** The word that `text` explains: WALK, for WALKED. */
      base: z.string(),
      part: z.enum(["noun", "verb", "adjective", "adverb", "other"]),
      text: z.string(),
    }),
  ),
});

export type WordMeaning = z.infer<typeof meaningSchema>;
/** GET /api/spellings */
export const spellingsQuerySchema = z.object({
  language: z.enum(languageIds()),
  /** Between commas. */
  words: z.string().check(z.maxLength(2000)),
});
export const spellingsSchema = z.object({
  /** Each word in turn, in capitals, with its accents where the dictionary has them. */
  spellings: z.array(z.string()),
});

export type Spellings = z.infer<typeof spellingsSchema>;
export type NewRoom = z.infer<typeof newRoomSchema>;
export type RoomFacts = z.infer<typeof roomFactsSchema>;
export type Invite = z.infer<typeof inviteSchema>;
export type Join = z.infer<typeof joinSchema>;
export type ConnectionGrant = z.infer<typeof connectionGrantSchema>;
export type WordListQuery = z.infer<typeof wordListQuerySchema>;
export type WordListRead = z.infer<typeof wordListReadSchema>;
