// What the server sends over a room's socket.
import type { CrowdView } from "@going-once/rules";
import type { PersonId, PersonView, RoomView, ServerTime, Suggestion } from "@going-once/rules/room";
import type { ClientLimits } from "./limits.ts";
import type { Patch } from "./patch.ts";
import type { WireRefusal } from "./refusal.ts";

/** Who is here. It travels as the Colyseus room's state. */
export interface Roster {
  readonly host: PersonId;
  /** In the order in which they joined. */
  readonly people: readonly PersonView[];
  /** It may leave out some of the other spectators. */
  readonly isShort?: true;
}

/** What a client has in place of the Colyseus state, if it asked. People are by id. */
export interface PatchedRoster {
  readonly host: PersonId;
  readonly people: Readonly<Record<PersonId, PersonView>>;
  /** It leaves out some of the other spectators. */
  readonly isShort?: true;
}

/** All that one person may see. `table` is null in the lobby, and `hand` for anyone with no seat. */
export interface View {
  readonly room: RoomView;
  readonly table: unknown;
  readonly hand: unknown;
}

/** Each game has its own. */
type GameEvent = unknown;
type QueryValue = unknown;

/** The first message on every connection. */
export interface Welcome {
  readonly you: PersonId;
  /** The number of this person's last accepted command, or of a later one that is being stored. */
  readonly lastCommand: number;
  readonly now: ServerTime;
  readonly limits: ClientLimits;
  readonly view: View;
  /** Left out while there is nothing to see of the crowd. */
  readonly crowd?: CrowdView;
}

/** The number of an accepted command, or of a refused one with the reason. 0 if it had no number. */
export type Answer = number | ({ readonly n: number } & WireRefusal);

/** What one commit changed for one viewer. It is a list to keep a bid small; trailing nulls are left off. */
export type Update = readonly [
  table?: Patch | null,
  events?: readonly GameEvent[] | null,
  answers?: readonly Answer[] | null,
  hand?: Patch | null,
  room?: Patch | null,
];

export type QueryResult =
  { readonly ok: true; readonly value: QueryValue } | ({ readonly ok: false } & WireRefusal);

export interface ServerMessages {
  welcome: Welcome;
  u: Update;
  /** To a team's people, whenever it changes: all that they have shown each other on this lot or turn. */
  suggestions: readonly Suggestion[];
  reply: { readonly id: number; readonly result: QueryResult };
  crowd: CrowdView;
  /** To the patched roster, which starts as null. */
  people: Patch;
  pong: { readonly sent: number; readonly now: ServerTime };
}

/** WebSocket close codes. After any other, a client connects again. */
export const CLOSE = {
  /** The same person has connected from somewhere else. */
  moved: 4101,
  /** The token no longer opens this room. */
  removed: 4102,
  /** This server no longer runs the room, or is stopping. */
  reconnect: 4103,
  /** The client kept sending past its limit. */
  flooding: 4104,
  /** The teacher has deleted the room. */
  deleted: 4105,
} as const;
