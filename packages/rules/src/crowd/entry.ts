// Who may play along, and what each has done.
import * as z from "zod/mini";
import { whole } from "../core/schemas.ts";
import type { Match, Named, Person, PersonId, Room } from "../room/model/state.ts";

/** As it is stored: a new field needs a default. */
export const entrySchema = z.object({
  /** The number of the game that it belongs to. */
  match: whole,
  backed: z.nullable(whole),
  rack: z.nullable(whole),
  /** The rack can spell them all when one is added, so its size bounds them. */
  words: z.readonly(z.array(z.string())),
});

export type CrowdEntry = Readonly<z.infer<typeof entrySchema>>;

export type CrowdEntries = ReadonlyMap<PersonId, CrowdEntry>;

export interface Entrant extends Named {
  readonly entry: CrowdEntry;
}

/** Whoever has held a seat has seen its secrets, and whoever has held a role has had a say in the game. */
export function hasHadPart({ seatHistory }: Match, id: PersonId): boolean {
  return seatHistory.people.some((person) => person.id === id);
}

export function mayPlayAlong(match: Match, { id, kind }: Person): boolean {
  return kind === "human" && !hasHadPart(match, id);
}

/** Those whose entries count in the game on the table, in the order in which they joined the room. */
export function entrantsOf({ match, people }: Room, entries: CrowdEntries): Entrant[] {
  if (!match || entries.size === 0) return [];
  const entrants: Entrant[] = [];
  for (const person of people) {
    const entry = entries.get(person.id);
    if (entry?.match === match.number && mayPlayAlong(match, person))
      entrants.push({ id: person.id, name: person.name, entry });
  }
  return entrants;
}
