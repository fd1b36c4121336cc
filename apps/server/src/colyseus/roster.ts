import { schema } from "@colyseus/schema";
import { type Person, personView, type Room } from "@going-once/rules/room";

const PersonState = schema({
  id: "uint32",
  name: "string",
  kind: "string",
  /** Empty for anyone but a bot. */
  level: "string",
  wish: "string",
  online: "boolean",
  away: "boolean",
  wins: "uint32",
  wantsSeat: "boolean",
});

/** The only Colyseus state. Everything in it is public. */
export const RosterState = schema({ host: "uint32", people: { map: PersonState } });
export type RosterState = InstanceType<typeof RosterState>;

/** An upper bound on one person's encoded size, without their name. */
const PERSON_BYTES = 96;

/** Colyseus's SchemaSerializer, with the buffers that it encodes into. */
export interface Serializer {
  fullEncodeBuffer: Buffer;
  encoder: { sharedBuffer: Buffer };
  handshake(): Buffer;
}

let handshake: Buffer | undefined;

/** It describes the schema, which every room has alike. Colyseus would encode it again for each. */
export function shareHandshake(serializer: Serializer): void {
  const shared = handshake ?? serializer.handshake();
  handshake = shared;
  serializer.handshake = () => shared;
}

/**
 * The buffers start at 8 KB and never grow: past that, Colyseus encodes everything twice and prints a
 * warning, each time. Its one setting for their size would apply to every room, however small.
 */
export function fitBuffers(buffers: Omit<Serializer, "handshake">, { people }: Room): void {
  // A UTF-16 unit takes three bytes at most.
  const needed = people.reduce((bytes, { name }) => bytes + PERSON_BYTES + 3 * name.length, 0);
  if (needed <= buffers.fullEncodeBuffer.length) return;
  // The first byte, which says what kind of frame this is, is written only once.
  buffers.fullEncodeBuffer = Buffer.concat([buffers.fullEncodeBuffer], 2 * needed);
  buffers.encoder.sharedBuffer = Buffer.alloc(2 * needed);
}

/** The person that each entry was last set from, so that unchanged people are skipped. */
const shown = new WeakMap<object, Person>();

/** Schema notes only the fields whose values differ, and sends only those. */
export function updateRoster(roster: RosterState, { host, people }: Room): void {
  roster.host = host;
  const gone = new Set(roster.people.keys());
  for (const person of people) {
    const key = String(person.id);
    const entry = roster.people.get(key) ?? new PersonState();
    if (shown.get(entry) !== person) entry.assign({ ...personView(person), level: person.level ?? "" });
    shown.set(entry, person);
    if (!gone.delete(key)) roster.people.set(key, entry);
  }
  for (const key of gone) roster.people.delete(key);
}
