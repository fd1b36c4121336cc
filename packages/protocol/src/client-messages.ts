// What a client sends over a room's socket: JSON, as the bytes of a Colyseus message.
import { type CrowdMove, crowdMoveSchema } from "@going-once/rules/crowd";
import { gavelSchema } from "@going-once/rules/format-1";
import { type Command, commandSchema } from "@going-once/rules/room";
import * as z from "zod/mini";

const positive = z.int().check(z.minimum(1));

/** Enough of a message to answer it, whatever else is wrong with it. */
export const commandNumberSchema = z.object({ n: positive });
export const queryIdSchema = z.object({ id: positive });

export const wireCommandSchema = z.discriminatedUnion("type", [...commandSchema.def.options, gavelSchema]);
export const commandMessageSchema = z.strictObject({ n: positive, command: wireCommandSchema });

/** A game's own schema checks the query. */
export const queryMessageSchema = z.strictObject({ id: positive, query: z.unknown() });

/** A spectator's move. It is answered as a query is, and shares its ids. */
export const crowdMessageSchema = z.strictObject({ id: positive, match: positive, move: crowdMoveSchema });

export const rosterMessageSchema = z.strictObject({ id: positive });

export const pingSchema = z.strictObject({ sent: z.number() });

export interface ClientMessages {
  command: { readonly n: number; readonly command: Command };
  query: { readonly id: number; readonly query: unknown };
  crowd: { readonly id: number; readonly match: number; readonly move: CrowdMove };
  roster: { readonly id: number };
  ping: { readonly sent: number };
}
