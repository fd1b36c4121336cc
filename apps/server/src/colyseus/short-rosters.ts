// In a crowd, the whole roster would cost each spectator bytes for every other. One whose client asks is sent
// only the listed people and themself, until they are listed too or want the rest.
import { makePatch, type ShortRoster } from "@going-once/protocol";
import { listedPeople, type Person, type PersonView, personView, type Room } from "@going-once/rules/room";
import { encodeFrame } from "./frames.ts";
import type { SocketViewer } from "./socket-viewer.ts";

interface Sent {
  roster: ShortRoster | null;
  /** The viewer, as that roster has them. */
  self: Person | undefined;
  /** Has Colyseus send its state. */
  readonly sendWhole: () => void;
}

/** The same object for an unchanged person, which a patch skips without a look. */
const views = new WeakMap<Person, PersonView>();

function viewOf(person: Person): PersonView {
  const view = views.get(person) ?? personView(person);
  views.set(person, view);
  return view;
}

function listedIn(room: Room): ShortRoster {
  const people = Object.fromEntries(listedPeople(room).map((person) => [person.id, viewOf(person)]));
  return { host: room.host, people };
}

export class ShortRosters {
  private readonly sent = new Map<SocketViewer, Sent>();
  private listed: ShortRoster | null = null;

  /** Comes before Colyseus sends this viewer any state. It does nothing for somebody who is listed. */
  add(viewer: SocketViewer, room: Room, sendWhole: () => void): void {
    if (listedPeople(room).some(({ id }) => id === viewer.person)) return;
    viewer.getsState = false;
    this.sent.set(viewer, { roster: null, self: undefined, sendWhole });
    this.show(room);
  }

  remove(viewer: SocketViewer): void {
    this.sent.delete(viewer);
  }

  /** From now on, this viewer has the whole roster. */
  widen(viewer: SocketViewer): void {
    const sent = this.sent.get(viewer);
    this.sent.delete(viewer);
    viewer.getsState = true;
    sent?.sendWhole();
  }

  /** Comes after Colyseus's state has been brought up to date. */
  show(room: Room): void {
    if (this.sent.size === 0) return;
    const listed = listedIn(room);
    const isSameList = makePatch(this.listed, listed) === null;
    this.listed = listed;
    const people = new Map(room.people.map((person) => [person.id, person]));
    for (const [viewer, sent] of this.sent) {
      const self = people.get(viewer.person);
      if (!self || (isSameList && self === sent.self)) continue;
      if (self.id in listed.people) this.widen(viewer);
      else this.update(viewer, sent, { ...listed, people: { ...listed.people, [self.id]: viewOf(self) } });
      sent.self = self;
    }
  }

  private update(viewer: SocketViewer, sent: Sent, roster: ShortRoster): void {
    const patch = makePatch(sent.roster, roster);
    sent.roster = roster;
    if (patch !== null) viewer.send(encodeFrame("people", patch));
  }
}
