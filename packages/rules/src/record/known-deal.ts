// The mark on a game whose seed was no secret: a day's deal, or another game's dealt again.
import * as z from "zod/mini";
import { hashOfSeed, type Seed } from "../core/random.ts";
import { whole } from "../core/schemas.ts";

export const knownDealSchema = z.object({
  /** It is the daily game of this date. */
  date: z.optional(z.iso.date()),
  /** The result to beat: a finished game's id, and a seat's score in it. Names stay in that game's record. */
  rival: z.optional(z.object({ review: z.string(), seat: whole, score: z.int() })),
});

export type KnownDeal = z.infer<typeof knownDealSchema>;

/** Nothing of a server's goes into it, so all of them deal a day alike. Stored games are checked against it. */
export function dailySeed(date: string, language: string): Seed {
  return hashOfSeed(`going-once daily ${date} ${language}`);
}
