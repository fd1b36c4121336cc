// Looking people up, and changing one.
import { nth } from "../../core/lists.ts";
import type { RoleId, Seat } from "../../core/participants.ts";
import type { Match, Person, PersonId, Room } from "../model/state.ts";

export function personOf(room: Room, id: PersonId | null): Person | undefined {
  return room.people.find((person) => person.id === id);
}

export function isOnlineHuman(person: Person): boolean {
  return person.kind === "human" && person.offlineSince === null;
}

/** Names that differ only in case, in Unicode form or in marks that cannot be seen are the same name. */
export function plainName(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .toLowerCase();
}

export function personNamed(room: Room, name: string): Person | undefined {
  const wanted = plainName(name);
  return room.people.find((person) => person.kind !== "screen" && plainName(person.name) === wanted);
}

/** The first of these names that nobody has. Once all are taken, they go round again with a number. */
export function freeName(room: Room, names: readonly string[]): string {
  const taken = new Set(room.people.map(({ name }) => plainName(name)));
  for (let tried = 0; ; tried++) {
    const lap = Math.floor(tried / names.length);
    const name = nth(names, tried % names.length) + (lap > 0 ? ` ${lap + 1}` : "");
    if (!taken.has(plainName(name))) return name;
  }
}

export function withPerson(room: Room, id: PersonId, change: Partial<Person>): Room {
  return {
    ...room,
    people: room.people.map((person) => (person.id === id ? { ...person, ...change } : person)),
  };
}

type Newcomer = Pick<Person, "name" | "kind" | "level" | "tokenHash" | "wish"> & {
  readonly wantsSeat?: boolean;
};

/** Adds a person under the id `room.nextPerson`. Anyone but a bot has yet to connect. */
export function withNewcomer(
  room: Room,
  { name, kind, level, tokenHash, wish, wantsSeat = false }: Newcomer,
): Room {
  const offlineSince = kind === "bot" ? null : room.at;
  const id = room.nextPerson;
  const person = {
    id,
    name,
    kind,
    level,
    tokenHash,
    wish,
    wantsSeat,
    offlineSince,
    away: false,
    gone: false,
    wins: 0,
    timesInRole: {},
    firstTime: {},
  };
  return { ...room, people: [...room.people, person], nextPerson: id + 1 };
}

/** Forgets that this person holds, or is asked about, any of these roles. */
export function withoutHolder<Holder>(
  roles: Readonly<Record<RoleId, Holder>>,
  id: PersonId,
): Record<RoleId, Holder> {
  return Object.fromEntries(Object.entries(roles).filter(([, holder]) => holder !== id));
}

/** Leaves vacant each role whose holder is one of these people. */
export function vacated(roles: Match["roles"], ids: readonly PersonId[]): Match["roles"] {
  const unless = (holder: PersonId | null): PersonId | null =>
    holder !== null && ids.includes(holder) ? null : holder;
  return Object.fromEntries(Object.entries(roles).map(([role, holder]) => [role, unless(holder)]));
}

/** Takes a person out of the room. Their seat in the game, if any, stays. */
export function withoutPerson(room: Room, id: PersonId): Room {
  const others = (ids: readonly PersonId[]): PersonId[] => ids.filter((other) => other !== id);
  const { [id]: _, ...receipts } = room.receipts;
  const { [id]: _suggested, ...suggestions } = room.suggestions;
  const { match } = room;
  return {
    ...room,
    receipts,
    suggestions,
    people: room.people.filter((person) => person.id !== id),
    absentHost: room.absentHost === id ? null : room.absentHost,
    claims: room.claims.filter((claim) => claim.person !== id),
    passes: room.passes.filter((pass) => pass.person !== id),
    speakers: room.speakers.filter((speaker) => speaker !== id),
    nextRoles: withoutHolder(room.nextRoles, id),
    asked: withoutHolder(room.asked, id),
    match: match && {
      ...match,
      roles: vacated(match.roles, [id]),
      seats: match.seats.map(({ people, reservedFor }) => ({
        people: others(people),
        reservedFor: others(reservedFor),
      })),
    },
  };
}

export function seatOf(match: Pick<Match, "seats"> | null, id: PersonId): Seat | null {
  const seat = match?.seats.findIndex(({ people }) => people.includes(id)) ?? -1;
  return seat < 0 ? null : seat;
}

export function roleOf({ roles }: Pick<Match, "roles">, id: PersonId): RoleId | null {
  return Object.keys(roles).find((role) => roles[role] === id) ?? null;
}

/** The seat that a bot is holding for this person. */
export function reservedSeatOf(match: Pick<Match, "seats">, id: PersonId): Seat | null {
  const seat = match.seats.findIndex(({ reservedFor }) => reservedFor.includes(id));
  return seat < 0 ? null : seat;
}

/** Whether this person has a seat or a role in the room's game, or has a seat kept for them. */
export function takesPart(match: Pick<Match, "seats" | "roles"> | null, id: PersonId): boolean {
  return match !== null && (seatOf(match, id) ?? reservedSeatOf(match, id) ?? roleOf(match, id)) !== null;
}

/** The room's game, while it has not reached its tally. */
export function runningMatch({ match }: Room): Match | null {
  return match?.tally === null ? match : null;
}
