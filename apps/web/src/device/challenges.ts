// The rooms in which this device has taken up a challenge, so that its link leads back to them.
import * as z from "zod/mini";
import { readStored, writeStored } from "./storage.ts";
import { ticketFor } from "./visits.ts";

const KEY = "challenges";
const MOST_KEPT = 30;

const challengeSchema = z.object({ review: z.string(), seat: z.int(), room: z.string() });
type Challenge = z.infer<typeof challengeSchema>;

const stored = (): Challenge[] => readStored(KEY, z.array(challengeSchema)) ?? [];

/** The latest that can still be entered. */
export function roomOfChallenge(review: string, seat: number): string | undefined {
  return stored().findLast(
    (each) => each.review === review && each.seat === seat && ticketFor("seat", each.room),
  )?.room;
}

export function rememberChallenge(challenge: Challenge): void {
  writeStored(KEY, [...stored(), challenge].slice(-MOST_KEPT));
}
