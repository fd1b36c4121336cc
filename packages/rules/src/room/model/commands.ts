import * as z from "zod/mini";
import { whole } from "../../core/schemas.ts";
import { BOT_LEVELS, GAME_IDS } from "../../games/ids.ts";

export const REACTIONS = ["👏", "😂", "😮", "😭", "🔥", "🤔"] as const;

const game = z.enum(GAME_IDS);
const level = z.enum(BOT_LEVELS);

/** What a person can ask of a room. A game's own schemas check `move` and `changes`. */
export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("move"), match: whole, move: z.unknown() }),
  /** Shows one's team a move that only the holder of its paddle may make. */
  z.strictObject({ type: z.literal("suggest"), match: whole, move: z.unknown() }),
  z.strictObject({ type: z.literal("want-seat"), on: z.boolean() }),
  z.strictObject({ type: z.literal("chat"), text: z.string() }),
  z.strictObject({ type: z.literal("react"), emoji: z.enum(REACTIONS) }),
  /** The games that the sender's device has never played. */
  z.strictObject({ type: z.literal("first-time"), games: z.array(game) }),
  z.strictObject({ type: z.literal("ready"), match: whole }),
  z.strictObject({ type: z.literal("hold"), match: whole, held: z.boolean() }),

  /** From a big screen: whether it is playing sound. */
  z.strictObject({ type: z.literal("sound"), on: z.boolean() }),

  // About oneself; the host may ask these about anyone.
  z.strictObject({ type: z.literal("wish"), person: whole, wish: z.enum(["play", "watch"]) }),
  z.strictObject({ type: z.literal("rename"), person: whole, name: z.string() }),
  z.strictObject({ type: z.literal("remove"), person: whole }),
  z.strictObject({ type: z.literal("seat"), match: whole, seat: whole, person: whole }),

  // From somebody in that seat.
  z.strictObject({ type: z.literal("share-seat"), match: whole, seat: whole, person: whole }),

  // The host's. Outside a class, people may also name their own team, and choose it.
  z.strictObject({ type: z.literal("name-team"), team: whole, name: z.string() }),
  z.strictObject({ type: z.literal("join-team"), person: whole, team: whole }),

  // The host's, and in part a role holder's or the winner's.
  z.strictObject({ type: z.literal("role"), role: z.string(), to: z.nullable(whole) }),
  z.strictObject({ type: z.literal("pause"), match: whole, paused: z.boolean() }),
  /** A change of null puts that option back as the preset has it. */
  z.strictObject({ type: z.literal("options"), game, changes: z.record(z.string(), z.unknown()) }),

  // The host's alone.
  z.strictObject({ type: z.literal("game"), game }),
  z.strictObject({ type: z.literal("preset"), game, preset: z.string() }),
  z.strictObject({ type: z.literal("add-bot"), level }),
  z.strictObject({ type: z.literal("seat-bot"), match: whole, seat: whole, level }),
  /** With `guided`, this one game is the guided deal, whatever the room's settings. */
  z.strictObject({
    type: z.literal("start"),
    match: whole,
    guided: z.optional(z.boolean()),
    introduce: z.optional(z.boolean()),
  }),
  z.strictObject({ type: z.literal("begin"), match: whole }),
  z.strictObject({ type: z.literal("end"), match: whole }),
  z.strictObject({ type: z.literal("skip-finale"), match: whole }),
  z.strictObject({ type: z.literal("lobby"), match: whole }),
  z.strictObject({ type: z.literal("host"), person: whole }),
  z.strictObject({
    type: z.literal("switch"),
    name: z.enum(["locked", "talk", "family", "hideCode", "crowdTalk", "pickNames", "byLot"]),
    on: z.boolean(),
  }),
  z.strictObject({ type: z.literal("answer-claim"), person: whole, number: whole, approve: z.boolean() }),
  z.strictObject({ type: z.literal("drop-word-list") }),
  /** Deals the players into this many teams, at random. 0 gives everybody a seat of their own again. */
  z.strictObject({ type: z.literal("make-teams"), count: whole }),
  /** Draws this many players by lot, from those who play or want to. */
  z.strictObject({ type: z.literal("draw-seats"), count: whole }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
