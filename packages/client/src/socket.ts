// The only part of the client that touches Colyseus.
import {
  applyPatch,
  type ClientMessages,
  type ConnectionGrant,
  type PatchedRoster,
  type Roster,
  type ServerMessages,
} from "@going-once/protocol";
import type { PersonView } from "@going-once/rules/room";
import { Client, type Room } from "colyseus.js";

export type Incoming = { [Type in keyof ServerMessages]: [Type, ServerMessages[Type]] }[keyof ServerMessages];

export interface SocketListener {
  message(...incoming: Incoming): void;
  roster(roster: Roster): void;
  closed(code: number): void;
}

export interface Socket {
  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void;
}

interface RosterState {
  toJSON(): {
    host: number;
    people: Record<string, Omit<PersonView, "level"> & { level: PersonView["level"] | "" }>;
  };
}

function rosterOf(state: RosterState): Roster {
  const { host, people } = state.toJSON();
  // Keys that are whole numbers come out in order, and ids rise as people join.
  return {
    host,
    people: Object.values(people).map((person) => ({ ...person, level: person.level || null })),
  };
}

/** Colyseus gives a room only once it has been joined. This one can be hung up on before then. */
class AbortableClient extends Client {
  constructor(
    site: string,
    private readonly signal: AbortSignal,
  ) {
    super(site);
  }

  protected override createRoom<State>(name: string): Room<State> {
    const room = super.createRoom<State>(name);
    this.signal.addEventListener("abort", () => room.connection.close());
    return room;
  }
}

/** `signal` closes it, even in the middle of its handshake: Firefox opens no other to that host meanwhile. */
export async function openSocket(
  site: string,
  reservation: ConnectionGrant["reservation"],
  listener: SocketListener,
  signal: AbortSignal,
): Promise<Socket> {
  // Colyseus's type asks for head counts, which joining does not read.
  const listing = { ...reservation.room, clients: 0, maxClients: 0 };
  const room = await new AbortableClient(site, signal).consumeSeatReservation<RosterState>({
    ...reservation,
    room: listing,
  });
  room.onStateChange((state) => listener.roster(rosterOf(state)));
  let patched: PatchedRoster = { host: 0, people: {} };
  room.onMessage("people", (patch) => {
    patched = applyPatch(patched, patch);
    listener.roster({ ...patched, people: Object.values(patched.people) });
  });
  room.onMessage("*", (type, message) => listener.message(...([type, message] as Incoming)));
  room.onLeave((code) => listener.closed(code));
  const encoder = new TextEncoder();
  return {
    send: (type, message) => {
      if (room.connection.isOpen) room.sendBytes(type, encoder.encode(JSON.stringify(message)));
    },
  };
}
