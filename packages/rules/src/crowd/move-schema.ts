import * as z from "zod/mini";
import { whole } from "../core/schemas.ts";

/** The game reads the words. */
export const crowdMoveSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("back"), seat: whole }),
  z.strictObject({ type: z.literal("take-rack"), seat: whole }),
  z.strictObject({ type: z.literal("word"), word: z.string() }),
  z.strictObject({ type: z.literal("break"), word: z.string() }),
]);

export type CrowdMove = z.infer<typeof crowdMoveSchema>;
