// Who is connected to a room, and what each has been shown.
import {
  type Answer,
  CLOSE,
  makePatch,
  type Patch,
  type ServerMessages,
  toWireView,
  type Update,
  type View,
} from "@going-once/protocol";
import {
  differsOnlyInPlay,
  handOf,
  type PersonId,
  type Room,
  type RoomView,
  roomView,
  suggestionsFor,
  tableOf,
  type UntimedInput,
} from "@going-once/rules/room";

/** One connection, as a room sees it. */
export interface Viewer {
  readonly person: PersonId;
  readonly tokenHash: string;
  readonly serial: number;
  send(frame: Uint8Array): void;
  close(code: number): void;
  /** Closes it, and reads nothing more that it sends. */
  drop(code: number): void;
}

/** How a room reaches its viewers. Colyseus is behind it. */
export interface Transport {
  encode<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): Uint8Array;
  showRoster(room: Room): void;
  /** The room has closed its connections and its log. */
  closed(): void;
}

interface Connected {
  readonly viewer: Viewer;
  hand: unknown;
  answers: Answer[] | null;
  /** As JSON. */
  suggestions: string;
}

function trimmed(update: Update): Update {
  return update.slice(0, update.findLastIndex((part) => part !== null) + 1) as unknown as Update;
}

export class Broadcaster {
  private readonly present = new Map<PersonId, Connected>();
  private view: RoomView;
  /** The public table of the room as last shown. */
  table: unknown;

  constructor(
    private room: Room,
    private readonly transport: Transport,
  ) {
    this.view = toWireView(roomView(room));
    this.table = tableOf(room);
  }

  get size(): number {
    return this.present.size;
  }

  /** Takes the place of any earlier connection of the same person, and returns what they may see. */
  add(viewer: Viewer): View {
    const earlier = this.present.get(viewer.person);
    const hand = handOf(this.room, viewer.person);
    this.present.set(viewer.person, { viewer, hand, answers: null, suggestions: "[]" });
    earlier?.viewer.close(CLOSE.moved);
    return { room: this.view, table: this.table, hand };
  }

  viewerOf(person: PersonId): Viewer | undefined {
    return this.present.get(person)?.viewer;
  }

  has(viewer: Viewer): boolean {
    return this.present.get(viewer.person)?.viewer === viewer;
  }

  hasLaterThan({ person, serial }: Viewer): boolean {
    return (this.present.get(person)?.viewer.serial ?? 0) > serial;
  }

  remove(viewer: Viewer): boolean {
    return this.has(viewer) && this.present.delete(viewer.person);
  }

  /** Goes out with the next update, on whichever connection the person has by then. */
  answer(person: PersonId, answer: Answer): void {
    const connected = this.present.get(person);
    if (!connected) return;
    connected.answers ??= [];
    connected.answers.push(answer);
  }

  /** The input that brings the room's record of who is online up to date, if it is not. */
  presence({ people }: Room, awaited: ReadonlySet<PersonId>): UntimedInput | null {
    const changed = people.filter(
      ({ id, kind, offlineSince }) =>
        kind !== "bot" && !awaited.has(id) && this.present.has(id) !== (offlineSince === null),
    );
    if (changed.length === 0) return null;
    const ids = changed.map(({ id }) => id);
    const online = ids.filter((id) => this.present.has(id));
    return { type: "presence", online, offline: ids.filter((id) => !this.present.has(id)) };
  }

  /** Sends each viewer what has changed for them, and nothing to one for whom nothing has. `first` may send ahead of it. */
  show(room: Room, happened: readonly unknown[], first: (room: Room) => void): void {
    const before = this.room;
    this.room = room;
    const isOnlyPlay = differsOnlyInPlay(before, room);
    if (room.people !== before.people) this.disconnectRevoked(room);
    if (!isOnlyPlay) this.transport.showRoster(room);
    first(room);
    const roomPatch = isOnlyPlay ? null : this.refreshView(room);
    const table = tableOf(room);
    const tablePatch = makePatch(this.table, table);
    this.table = table;
    const events = happened.length > 0 ? happened : null;
    const isPublic = tablePatch !== null || events !== null || roomPatch !== null;
    let shared: Uint8Array | undefined;
    // Before the update, so that no screen shows the last turn's suggestions on the next.
    if (before.match?.seatHistory.teams || room.match?.seatHistory.teams) this.showTeams([before, room]);

    for (const connected of this.present.values()) {
      const hand = handOf(room, connected.viewer.person);
      const handPatch = makePatch(connected.hand, hand);
      const { viewer, answers } = connected;
      connected.hand = hand;
      connected.answers = null;
      if (handPatch !== null || answers) {
        viewer.send(this.transport.encode("u", trimmed([tablePatch, events, answers, handPatch, roomPatch])));
      } else if (isPublic) {
        shared ??= this.transport.encode("u", trimmed([tablePatch, events, null, null, roomPatch]));
        viewer.send(shared);
      }
    }
  }

  /** Tells a team's member what the others would do, if that has changed. */
  showSuggestions(person: PersonId): void {
    const connected = this.present.get(person);
    if (!connected) return;
    const suggestions = suggestionsFor(this.room, person);
    const json = JSON.stringify(suggestions);
    if (json !== connected.suggestions)
      connected.viewer.send(this.transport.encode("suggestions", suggestions));
    connected.suggestions = json;
  }

  closeAll(code: number): void {
    const everyone = [...this.present.values()];
    this.present.clear();
    for (const { viewer } of everyone) viewer.close(code);
  }

  private showTeams(rooms: readonly Room[]): void {
    const seats = rooms.flatMap(({ match }) => (match?.seatHistory.teams ? match.seats : []));
    for (const id of new Set(seats.flatMap(({ people }) => people))) this.showSuggestions(id);
  }

  private refreshView(room: Room): Patch | null {
    const view = toWireView(roomView(room));
    const patch = makePatch(this.view, view);
    this.view = view;
    return patch;
  }

  /** Disconnects anyone whose token no longer opens the room, before they are shown anything more. */
  private disconnectRevoked(room: Room): void {
    const hashes = new Map(room.people.map(({ id, tokenHash }) => [id, tokenHash]));
    for (const { viewer, answers } of this.present.values()) {
      if (hashes.get(viewer.person) === viewer.tokenHash) continue;
      this.present.delete(viewer.person);
      // Somebody who removed themself still gets the answer to that command.
      if (answers) viewer.send(this.transport.encode("u", [null, null, answers]));
      viewer.close(CLOSE.removed);
    }
  }
}
