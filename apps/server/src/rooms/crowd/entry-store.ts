// The crowd's entries in the database: a row a spectator, written over by each of their moves.
import { type CrowdEntries, type CrowdEntry, entrantsOf, entrySchema } from "@going-once/rules/crowd";
import type { PersonId, Room } from "@going-once/rules/room";
import { parseJson } from "../../platform/json.ts";
import type { Services } from "../services.ts";

/** Belongs to no game, so it counts for nothing, and the next write removes it. */
const DAMAGED: CrowdEntry = { match: 0, backed: null, rack: null, words: [] };

export async function readEntries(
  { store, log }: Pick<Services, "store" | "log">,
  code: string,
  { match, matchesStarted }: Room,
): Promise<CrowdEntries> {
  const rows = matchesStarted > 0 ? await store.readCrowd(code) : [];
  const fits = ({ match: number, backed, rack }: CrowdEntry): boolean =>
    number !== match?.number || Math.max(backed ?? 0, rack ?? 0) < match.seats.length;
  return new Map(
    rows.map(({ person, body }) => {
      const entry = entrySchema.safeParse(parseJson(body)).data;
      if (entry && fits(entry)) return [person, entry];
      log.error({ room: code, person }, "a spectator's entry is damaged");
      return [person, DAMAGED];
    }),
  );
}

/**
 * Stores the changed entries, and removes all that no longer count, so a room never has more rows than people.
 * Returns what is then stored, or null if this server no longer owns the room.
 */
export async function writeEntries(
  { store }: Pick<Services, "store">,
  { code, epoch }: { readonly code: string; readonly epoch: number },
  room: Room,
  stored: CrowdEntries,
  changed: CrowdEntries,
): Promise<CrowdEntries | null> {
  const kept = new Map<PersonId, CrowdEntry>();
  for (const { id, entry } of entrantsOf(room, stored)) kept.set(id, entry);
  for (const [id, entry] of changed) kept.set(id, entry);
  const rows = [...changed].map(([person, entry]) => ({ person, body: JSON.stringify(entry) }));
  const removed = [...stored.keys()].filter((id) => !kept.has(id));
  return (await store.commitCrowd({ code, epoch, rows, removed })) ? kept : null;
}
