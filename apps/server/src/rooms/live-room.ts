// A room that this server has loaded: its journal, its viewers and its bots.
import { CLOSE, type ClientLimits, type ServerMessages } from "@going-once/protocol";
import { accept, type Refusal, type Result } from "@going-once/rules";
import { type Happening, personOf, type Room } from "@going-once/rules/room";
import { MINUTE } from "../clock.ts";
import { refuse } from "../refusals.ts";
import type { Services } from "../services.ts";
import { Audience, type Viewer, type Wire } from "./audience.ts";
import { BotSeats } from "./bot-seats.ts";
import { Commands } from "./commands.ts";
import { Journal } from "./journal.ts";
import { type Restored, restoreRoom } from "./restore.ts";
import { RoomWords } from "./room-words.ts";

const UNLOAD_AFTER = MINUTE;

export interface Owner {
  readonly code: string;
  readonly epoch: number;
}

export interface Venue extends Wire {
  /** The room has let go of its viewers and its log. */
  closed(): void;
}

export class LiveRoom {
  readonly code: string;
  readonly commands: Commands;
  private readonly journal: Journal;
  private readonly audience: Audience;
  private readonly bots: BotSeats;
  private lastSerial = 0;
  private readonly owed = new Set<(refusal: Refusal) => void>();
  private cancelUnload = (): void => {};
  private closing: Promise<void> | null = null;

  /** Loads a room whose epoch has been claimed. */
  static async load(services: Services, owner: Owner, venue: Venue): Promise<Result<LiveRoom>> {
    const restored = await restoreRoom(services, owner.code);
    if (!restored.ok) return restored;
    const words = new RoomWords(services.dictionaries);
    if (!(await words.prepare(restored.value.room.wordList, null))) return refuse("room-damaged");
    try {
      return accept(new LiveRoom(services, owner, restored.value, words, venue));
    } catch (err) {
      services.log.error({ room: owner.code, err }, "a stored room cannot be shown");
      return refuse("room-damaged");
    }
  }

  private constructor(
    readonly services: Services,
    owner: Owner,
    restored: Restored,
    readonly words: RoomWords,
    private readonly venue: Venue,
  ) {
    this.code = owner.code;
    this.audience = new Audience(restored.room, venue);
    this.journal = new Journal(services, owner, restored, {
      presence: (room) => this.audience.presence(room),
      committed: (room, events) => {
        this.audience.show(room, events);
        this.bots.review();
        if (this.audience.size === 0) this.stayAWhile();
      },
      lost: () => this.lose(),
    });
    this.commands = new Commands(services, this.journal, this.audience, words);
    this.bots = new BotSeats(services, {
      code: owner.code,
      room: () => this.room,
      dictionary: () => words.own(this.room),
      submit: (by, command) => this.submit((room) => this.commands.inputOf(room, by, command)),
    });
    services.counts.rooms++;
    this.stayAWhile();
  }

  /** As committed. */
  get room(): Room {
    return this.journal.room;
  }

  get isClosing(): boolean {
    return this.closing !== null;
  }

  /** An input that does not come from a connection. */
  submit(make: (room: Room) => Result<Happening>): Promise<Refusal | null> {
    if (this.closing) return Promise.resolve(refuse("unavailable"));
    return new Promise((resolve) => {
      this.owed.add(resolve);
      const done = (refusal: Refusal | null): void => {
        this.owed.delete(resolve);
        resolve(refusal);
      };
      this.journal.submit({ make, done });
    });
  }

  /** Numbers a connection that is about to be made. By the clock, so that it rises across loads too. */
  nextSerial(): number {
    this.lastSerial = Math.max(this.lastSerial + 1, this.services.clock.now());
    return this.lastSerial;
  }

  attach(viewer: Viewer): void {
    const { room, services } = this;
    // The token may have been withdrawn since its seat was reserved.
    if (this.closing || personOf(room, viewer.person)?.tokenHash !== viewer.tokenHash) {
      viewer.close(this.closing ? CLOSE.reconnect : CLOSE.removed);
      return;
    }
    // An attempt that was held up on the way must not push out the one made in its place.
    if (this.audience.hasLaterThan(viewer)) {
      viewer.close(CLOSE.moved);
      return;
    }
    const view = this.audience.add(viewer);
    this.cancelUnload();
    const lastCommand = this.commands.numbers.connect(room, viewer.person);
    this.tell(viewer, "welcome", {
      you: viewer.person,
      lastCommand,
      now: services.clock.now(),
      limits: clientLimits(services),
      view,
    });
    this.journal.notePresence();
  }

  detach(viewer: Viewer): void {
    if (!this.audience.remove(viewer) || this.closing) return;
    this.commands.numbers.disconnect(viewer.person);
    this.journal.notePresence();
  }

  /** False once another connection has taken its place. */
  isListening(viewer: Viewer): boolean {
    return !this.closing && this.audience.has(viewer);
  }

  tell<Type extends keyof ServerMessages>(viewer: Viewer, type: Type, message: ServerMessages[Type]): void {
    viewer.send(this.venue.encode(type, message));
  }

  /** Puts off unloading, for somebody who is about to connect. */
  stayAWhile(): void {
    this.cancelUnload();
    if (this.closing || this.audience.size > 0) return;
    this.cancelUnload = this.services.clock.after(UNLOAD_AFTER, () => void this.close());
  }

  /** Another process has the room, or its log may hold more than this one knows. */
  lose(): void {
    if (this.closing) return;
    this.services.counts.losses++;
    this.services.log.warn({ room: this.code }, "room lost");
    void this.close();
  }

  /** Commits and answers what is queued, then lets everyone go. They connect again to wherever it loads next. */
  close(): Promise<void> {
    this.closing ??= (async () => {
      this.bots.stop();
      await this.journal.close();
      this.cancelUnload();
      for (const resolve of this.owed) resolve(refuse("unavailable"));
      this.audience.closeAll(CLOSE.reconnect);
      this.services.counts.rooms--;
      this.venue.closed();
    })();
    return this.closing;
  }
}

function clientLimits({ limits }: Services): ClientLimits {
  const { nameCharacters, nameBytes, chatCharacters, chatBytes, messageBytes, wordListBytes } = limits;
  return { nameCharacters, nameBytes, chatCharacters, chatBytes, messageBytes, wordListBytes };
}
