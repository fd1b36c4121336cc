// The roster as patches, for a client that asks for that in place of Colyseus's state. In a crowd, the whole roster
// would cost each spectator bytes for every other, so one may ask for only the listed people and themself.
import { makePatch, type PatchedRoster } from "@going-once/protocol";
import { listedPeople, type Person, type PersonView, personView, type Room } from "@going-once/rules/room";
import { encodeFrame } from "./frames.ts";
import type { SocketViewer } from "./socket-viewer.ts";

interface Sent {
  roster: PatchedRoster | null;
  isShort: boolean;
  /** The viewer, as a short roster has them. */
  self: Person | undefined;
}

/** The same object for an unchanged person, which a patch skips without a look. */
const views = new WeakMap<Person, PersonView>();

function viewOf(person: Person): PersonView {
  const view = views.get(person) ?? personView(person);
  views.set(person, view);
  return view;
}

function rosterOf({ host }: Room, people: readonly Person[]): PatchedRoster {
  return { host, people: Object.fromEntries(people.map((person) => [person.id, viewOf(person)])) };
}

function frameFor(before: PatchedRoster | null, after: PatchedRoster): Uint8Array | null {
  const patch = makePatch(before, after);
  return patch === null ? null : encodeFrame("people", patch);
}

export class RosterPatches {
  private readonly sent = new Map<SocketViewer, Sent>();
  private listed: PatchedRoster | null = null;

  add(viewer: SocketViewer, room: Room, isShort: boolean): void {
    this.sent.set(viewer, { roster: null, isShort, self: undefined });
    this.show(room);
  }

  remove(viewer: SocketViewer): void {
    this.sent.delete(viewer);
  }

  /** From now on, this viewer has the whole roster. */
  widen(viewer: SocketViewer, room: Room): void {
    const sent = this.sent.get(viewer);
    if (!sent?.isShort) return;
    sent.isShort = false;
    this.show(room);
  }

  show(room: Room): void {
    if (this.sent.size === 0) return;
    this.showShort(room);
    const whole = rosterOf(room, room.people);
    // Nearly all viewers have the same roster, and so get the same bytes.
    const frames = new Map<PatchedRoster | null, Uint8Array | null>();
    for (const [viewer, sent] of this.sent) {
      if (sent.isShort) continue;
      if (!frames.has(sent.roster)) frames.set(sent.roster, frameFor(sent.roster, whole));
      this.update(viewer, sent, whole, frames.get(sent.roster));
    }
  }

  /** A viewer who has come to be listed is moved on to the whole roster. */
  private showShort(room: Room): void {
    const listed = rosterOf(room, listedPeople(room));
    const isSameList = makePatch(this.listed, listed) === null;
    this.listed = listed;
    const people = new Map(room.people.map((person) => [person.id, person]));
    for (const [viewer, sent] of this.sent) {
      const self = people.get(viewer.person);
      if (!sent.isShort || !self || (isSameList && self === sent.self)) continue;
      sent.self = self;
      sent.isShort = !(self.id in listed.people);
      if (!sent.isShort) continue;
      const roster = {
        ...listed,
        people: { ...listed.people, [self.id]: viewOf(self) },
        isShort: true,
      } as const;
      this.update(viewer, sent, roster, frameFor(sent.roster, roster));
    }
  }

  private update(viewer: SocketViewer, sent: Sent, roster: PatchedRoster, frame?: Uint8Array | null): void {
    sent.roster = roster;
    if (frame) viewer.send(frame);
  }
}
