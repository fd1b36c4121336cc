// Those who were connected when a room last stopped count as here while they have a fair chance to come back.
import type { PersonId, Room, ServerTime } from "@going-once/rules/room";
import { type Clock, MINUTE, SECOND } from "../../platform/clock.ts";

/** Longer than a page waits between two tries, and shorter than the clocks wait after a restart. */
const TIME_TO_RETURN = 4 * SECOND;
const LONGEST_WAIT = 2 * MINUTE;
/** With this many returns in that time, somebody who is missing may only be waiting for the server. */
export const RUSH = 50;

/** Whether people are still pouring back into a server's rooms. */
export class Rush {
  private readonly latest: ServerTime[] = [];

  note(at: ServerTime): void {
    if (this.latest.push(at) > RUSH) this.latest.shift();
  }

  isOn(at: ServerTime): boolean {
    return this.latest.length === RUSH && at - (this.latest[0] ?? 0) < TIME_TO_RETURN;
  }
}

interface Listener {
  /** The clocks must wait longer than they do by themselves, or need no more. */
  setWaiting(waits: boolean): void;
  /** Who counts as here has changed. */
  notePresence(): void;
}

export class Returns {
  private readonly missing: Set<PersonId>;
  private since: ServerTime | null = null;
  private isWaiting = false;
  private cancel = (): void => {};

  constructor(
    private readonly services: { readonly clock: Clock; readonly rush: Rush },
    { people }: Room,
    private readonly listener: Listener,
  ) {
    const connected = people.filter(({ kind, offlineSince }) => kind !== "bot" && offlineSince === null);
    this.missing = new Set(connected.map(({ id }) => id));
  }

  /** Nobody, unless it was one of them who woke the room. */
  awaited(): ReadonlySet<PersonId> {
    if (this.since === null) this.missing.clear();
    return this.missing;
  }

  connected(person: PersonId): void {
    const { clock, rush } = this.services;
    if (this.missing.delete(person)) {
      rush.note(clock.now());
      if (this.since === null) this.begin();
      if (this.missing.size === 0) this.end();
    } else this.listener.notePresence();
  }

  stop(): void {
    this.cancel();
  }

  private begin(): void {
    this.since = this.services.clock.now();
    this.cancel = this.services.clock.after(TIME_TO_RETURN, () => this.check());
    this.listener.notePresence();
  }

  private check(): void {
    const { clock, rush } = this.services;
    if (rush.isOn(clock.now()) && clock.now() - (this.since ?? 0) < LONGEST_WAIT) {
      this.setWaiting(true);
      this.cancel = clock.after(SECOND, () => this.check());
    } else {
      this.missing.clear();
      this.listener.notePresence();
      this.end();
    }
  }

  private end(): void {
    this.cancel();
    this.setWaiting(false);
  }

  private setWaiting(waits: boolean): void {
    if (waits !== this.isWaiting) this.listener.setWaiting(waits);
    this.isWaiting = waits;
  }
}
