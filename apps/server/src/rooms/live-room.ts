// A room that this server has loaded: its journal, its viewers, its crowd and its bots.
import { CLOSE, type ClientLimits, type ServerMessages } from "@going-once/protocol";
import { accept, NO_CROWD, type Refusal, type Result } from "@going-once/rules";
import type { CrowdEntries } from "@going-once/rules/crowd";
import { gameIdsOf, personOf, type Room, type UntimedInput } from "@going-once/rules/room";
import { MINUTE } from "../platform/clock.ts";
import { refuse } from "../platform/messages.ts";
import { BotSeats } from "./bot-seats.ts";
import { CommandQueue } from "./commands/command-queue.ts";
import { Broadcaster, type Transport, type Viewer } from "./connections/broadcaster.ts";
import { Returns } from "./connections/returns.ts";
import { Crowd } from "./crowd/crowd.ts";
import { readEntries } from "./crowd/entry-store.ts";
import { Journal } from "./log/journal.ts";
import { type Restored, restoreRoom } from "./log/restore.ts";
import { RoomWords } from "./room-words.ts";
import type { Services } from "./services.ts";

const UNLOAD_AFTER = MINUTE;

export interface Owner {
  readonly code: string;
  readonly epoch: number;
}

export class LiveRoom {
  readonly code: string;
  readonly commands: CommandQueue;
  readonly crowd: Crowd;
  private readonly journal: Journal;
  private readonly broadcaster: Broadcaster;
  private readonly returns: Returns;
  private readonly bots: BotSeats;
  private lastSerial = 0;
  private readonly awaitingCommit = new Set<(refusal: Refusal) => void>();
  private cancelUnload = (): void => {};
  private closing: Promise<void> | null = null;

  /** Loads a room whose epoch has been claimed. */
  static async load(services: Services, owner: Owner, transport: Transport): Promise<Result<LiveRoom>> {
    const restored = await restoreRoom(services, owner.code);
    if (!restored.ok) return restored;
    const entries = await readEntries(services, owner.code, restored.value.room);
    const words = new RoomWords(services.wordLists);
    if (!(await words.load(restored.value.room))) return refuse("room-damaged");
    try {
      return accept(new LiveRoom(services, owner, restored.value, entries, words, transport));
    } catch (err) {
      words.close();
      services.log.error({ room: owner.code, err }, "a stored room cannot be shown");
      return refuse("room-damaged");
    }
  }

  private constructor(
    readonly services: Services,
    owner: Owner,
    restored: Restored,
    entries: CrowdEntries,
    readonly words: RoomWords,
    private readonly transport: Transport,
  ) {
    this.code = owner.code;
    this.broadcaster = new Broadcaster(restored.room, transport);
    this.crowd = new Crowd(services, owner, restored.room, entries, {
      dictionary: (room) => words.dictionary(room),
      viewerOf: (person) => this.broadcaster.viewerOf(person),
      tell: (viewer, view) => this.tell(viewer, "crowd", view),
      lost: () => this.lose(),
    });
    this.journal = new Journal(services, owner, restored, {
      presence: (room) => this.broadcaster.presence(room, this.returns.awaited()),
      committed: (room, events) => {
        const connected = this.broadcaster.size;
        this.broadcaster.show(room, events, this.crowd.follow);
        // Somebody whose token has changed is shut out, and is offline until their new device connects.
        if (this.broadcaster.size < connected) this.journal.notePresence();
        this.bots.startAwaited();
        if (this.broadcaster.size === 0) this.postponeUnload();
      },
      lost: () => this.lose(),
    });
    this.returns = new Returns(services, restored.room, this.journal);
    this.commands = new CommandQueue(services, this.journal, this.broadcaster, words);
    this.bots = new BotSeats(services, {
      code: owner.code,
      room: () => this.room,
      dictionary: () => words.forBots(this.room),
      submit: (by, command) => this.submit((room) => this.commands.inputOf(room, by, command)),
    });
    services.counts.rooms++;
    this.postponeUnload();
  }

  /** As committed. */
  get room(): Room {
    return this.journal.room;
  }

  get isClosing(): boolean {
    return this.closing !== null;
  }

  /** An input that does not come from a connection. */
  submit(make: (room: Room) => Result<UntimedInput>): Promise<Refusal | null> {
    if (this.closing) return Promise.resolve(refuse("unavailable"));
    return new Promise((resolve) => {
      this.awaitingCommit.add(resolve);
      const done = (refusal: Refusal | null): void => {
        this.awaitingCommit.delete(resolve);
        resolve(refusal);
      };
      this.journal.submit({ make, done });
    });
  }

  /** Numbers a connection that is about to be made. It starts from the clock, so it rises across reloads too. */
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
    // A delayed older attempt must not replace the person's newer connection.
    if (this.broadcaster.hasLaterThan(viewer)) {
      viewer.close(CLOSE.moved);
      return;
    }
    const view = this.broadcaster.add(viewer);
    this.cancelUnload();
    const lastCommand = this.commands.numbers.connect(room, viewer.person);
    const crowd = this.crowd.welcome(viewer);
    this.tell(viewer, "welcome", {
      you: viewer.person,
      lastCommand,
      now: services.clock.now(),
      limits: clientLimits(services),
      view,
      ...(crowd !== NO_CROWD && { crowd }),
    });
    this.broadcaster.showSuggestions(viewer.person);
    this.returns.connected(viewer.person);
  }

  detach(viewer: Viewer): void {
    if (!this.broadcaster.remove(viewer) || this.closing) return;
    this.commands.numbers.disconnect(viewer.person);
    this.journal.notePresence();
  }

  /** False once another connection has taken its place. */
  isListening(viewer: Viewer): boolean {
    return !this.closing && this.broadcaster.has(viewer);
  }

  tell<Type extends keyof ServerMessages>(viewer: Viewer, type: Type, message: ServerMessages[Type]): void {
    viewer.send(this.transport.encode(type, message));
  }

  /** Puts off unloading, for somebody who is about to connect. */
  postponeUnload(): void {
    this.cancelUnload();
    if (this.closing || this.broadcaster.size > 0) return;
    this.cancelUnload = this.services.clock.after(UNLOAD_AFTER, () => void this.close());
  }

  /** Closes a room that another process has claimed, whose last commit had no answer, or whose server has slept. */
  lose(): void {
    if (this.closing) return;
    this.services.counts.losses++;
    this.services.log.warn({ room: this.code }, "room lost");
    void this.close();
  }

  /** Commits and answers what is queued, then lets everyone go. They connect again to wherever it loads next. */
  close(): Promise<void> {
    this.closing ??= this.stopWriting().then(() => this.letEveryoneGo(CLOSE.reconnect));
    return this.closing;
  }

  /** Closes the room and deletes it, with its games. If the database fails, it is only closed. */
  async delete(): Promise<Refusal | null> {
    if (this.closing) return refuse("unavailable");
    const { store, log } = this.services;
    let refusal: Refusal | null = null;
    this.closing = this.stopWriting().then(async () => {
      try {
        await store.deleteRoom(this.code, gameIdsOf(this.room));
        log.info({ room: this.code }, "room deleted");
      } catch (err) {
        log.error({ room: this.code, err }, "the database did not delete a room");
        refusal = refuse("storage-failed");
      }
      this.letEveryoneGo(refusal ? CLOSE.reconnect : CLOSE.deleted);
    });
    await this.closing;
    return refusal;
  }

  private async stopWriting(): Promise<void> {
    this.bots.stop();
    this.returns.stop();
    this.commands.reactions.flush();
    await this.journal.close();
    await this.crowd.close();
  }

  private letEveryoneGo(closeCode: number): void {
    this.cancelUnload();
    for (const resolve of this.awaitingCommit) resolve(refuse("unavailable"));
    this.broadcaster.closeAll(closeCode);
    this.words.close();
    this.services.counts.rooms--;
    this.transport.closed();
  }
}

function clientLimits({ limits }: Services): ClientLimits {
  const { nameCharacters, nameBytes, chatCharacters, chatBytes, messageBytes, wordListBytes } = limits;
  return { nameCharacters, nameBytes, chatCharacters, chatBytes, messageBytes, wordListBytes };
}
