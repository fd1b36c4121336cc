// A room's one queue: apply, commit, and only then tell.
import type { Refusal, Result } from "@going-once/rules";
import {
  inputCount,
  type Room,
  roomDeadline,
  type ServerTime,
  type UntimedInput,
} from "@going-once/rules/room";
import { SECOND } from "../../platform/clock.ts";
import { refuse } from "../../platform/messages.ts";
import type { Commit } from "../../storage/store.ts";
import type { Services } from "../services.ts";
import { Draft } from "./draft.ts";
import { makeCheckpoint } from "./format.ts";
import { readInputs } from "./read-inputs.ts";
import type { Restored } from "./restore.ts";
import { makeSnapshot } from "./snapshot.ts";

/** Opening a room plays the entries since its snapshot. A large room's are further apart, to cost a move no more. */
const SNAPSHOT_EVERY = { entries: 64, bytesAnEntry: 256 };
const RETRY_AFTER = SECOND;

export interface Job {
  /** The input, made from the room as the jobs ahead of this one leave it. */
  make(room: Room): Result<UntimedInput>;
  /** What to note if it is refused. That is committed before the refusal is told. */
  ifRefused?(room: Room, refusal: Refusal): UntimedInput | null;
  /** Called after the commit. It is not called if the room is lost, since the outcome is then unknown. */
  done(refusal: Refusal | null): void;
}

export interface JournalListener {
  /** Who has come or gone since the log last said so. */
  presence(room: Room): UntimedInput | null;
  /** The jobs have their answers, and `room` is committed. */
  committed(room: Room, events: readonly unknown[]): void;
  /** This server must let go of the room. */
  lost(): void;
}

export class Journal {
  /** As committed. */
  room: Room;
  private length: number;
  private snapshotLength: number;
  private snapshotEvery: number = SNAPSHOT_EVERY.entries;
  private readonly sleepsBefore: number;
  private needsCheckpoint: boolean;
  private queue: { job: Job; at: ServerTime }[] = [];
  private working: Promise<void> | null = null;
  private isWanted = false;
  /** The room has been unable to take input, so its clocks must go back to the last one that it took. */
  private isInterrupted = true;
  private waits = false;
  private hasPresenceChanged = true;
  private hasWritten = false;
  private isClosed = false;
  private isFailing = false;
  private retryAt: ServerTime | null = null;
  private due: ServerTime | null = null;
  private timer: { due: ServerTime; cancel(): void } | null = null;

  constructor(
    private readonly services: Services,
    private readonly owner: { readonly code: string; readonly epoch: number },
    { room, length, snapshotLength, isMigrated }: Restored,
    private readonly listener: JournalListener,
  ) {
    this.room = room;
    this.length = length;
    this.snapshotLength = snapshotLength;
    this.needsCheckpoint = isMigrated;
    this.sleepsBefore = services.clock.sleeps();
  }

  submit(job: Job): void {
    this.queue.push({ job, at: this.services.clock.now() });
    this.work();
  }

  /** Somebody has connected or disconnected. */
  notePresence(): void {
    this.hasPresenceChanged = true;
    this.work();
  }

  /** Stops the game's clock at its last input, or lets it go on from there, as after a restart. */
  setWaiting(waits: boolean): void {
    this.waits = waits;
    this.isInterrupted = true;
    this.work();
  }

  /** Finishes what is queued, takes no more, and leaves a snapshot. */
  async close(): Promise<void> {
    while (this.working) await this.working;
    if (this.isClosed) return;
    this.stop();
    if (!this.hasWritten || this.length === this.snapshotLength) return;
    const snapshot = makeSnapshot(this.room, this.length);
    // A snapshot is only a cache, so failing to write one loses nothing.
    await this.services.store
      .commit({ ...this.owner, at: this.room.at, length: this.length, entries: [], snapshot })
      .catch(() => false);
  }

  private stop(): void {
    this.isClosed = true;
    this.timer?.cancel();
  }

  private letGo(): void {
    this.stop();
    this.listener.lost();
  }

  private work(): void {
    this.isWanted = true;
    this.working ??= this.drain();
  }

  private async drain(): Promise<void> {
    try {
      do {
        const turn = this.services.batching.turnFor(this.owner.code);
        if (turn) await turn;
        await this.round();
      } while (this.isWanted && !this.isClosed);
      this.wakeAt(this.retryAt ?? roomDeadline(this.room));
    } catch (error) {
      this.fault(error);
      this.letGo();
    }
    this.working = null;
  }

  private async round(): Promise<void> {
    if (this.isClosed) return;
    const { clock, counts } = this.services;
    // Loaded afresh, as after a restart, the room takes its clocks back and waits for its people.
    if (clock.sleeps() > this.sleepsBefore) return this.letGo();
    const waiting = this.queue;
    this.queue = [];
    this.isWanted = false;
    this.retryAt = null;

    const draft = new Draft(this.room);
    this.catchUp(draft, waiting[0]?.at ?? clock.now());
    const refusals = waiting.map(({ job, at }, index) => {
      if (index > 0) this.catchUp(draft, at);
      return this.attempt(draft, job, at);
    });

    const outcome = draft.entries.length === 0 ? "saved" : await this.save(draft);
    if (outcome === "lost") return this.letGo();
    const isSaved = outcome === "saved";
    if (isSaved) {
      this.room = draft.room;
      counts.inputs += draft.entries.length;
    } else {
      this.isInterrupted = true;
      this.hasPresenceChanged = true;
      this.retryAt = clock.now() + RETRY_AFTER;
    }
    for (const [index, { job }] of waiting.entries())
      job.done(isSaved ? (refusals[index] ?? null) : refuse("storage-failed"));
    this.listener.committed(this.room, isSaved ? draft.events : []);
  }

  /** Applies the inputs that nobody sent: a resumption, changes of presence, and timeouts. */
  private catchUp(draft: Draft, at: ServerTime): void {
    try {
      if (this.isInterrupted) {
        this.isInterrupted = false;
        draft.apply({ type: "resume", waits: this.waits }, at);
      }
      const presence = this.hasPresenceChanged ? this.listener.presence(draft.room) : null;
      if (presence) draft.apply(presence, at);
      this.hasPresenceChanged = false;
      draft.catchUp(at);
    } catch (error) {
      // The room carries on, so that people can still act and the host can end the game.
      this.fault(error);
      this.retryAt = at + RETRY_AFTER;
    }
  }

  private attempt(draft: Draft, job: Job, at: ServerTime): Refusal | null {
    try {
      const untimed = job.make(draft.room);
      const refusal = untimed.ok ? draft.apply(untimed.value, at) : untimed;
      const note = refusal && job.ifRefused?.(draft.room, refusal);
      if (note) draft.apply(note, at);
      return refusal;
    } catch (error) {
      this.fault(error);
      return refuse("server-error");
    }
  }

  private async save(draft: Draft): Promise<"saved" | "lost" | "failed"> {
    const { store, counts, log } = this.services;
    const { code } = this.owner;
    let commit: Commit;
    try {
      if (draft.lacking > 0) await this.completeRecord(draft);
      commit = this.commitOf(draft);
      if (!(await store.commit(commit))) return "lost";
    } catch (err) {
      counts.failures++;
      if (!this.isFailing) log.error({ room: code, err }, "the database refused a commit");
      this.isFailing = true;
      return "failed";
    }
    if (this.isFailing) log.info({ room: code }, "the database takes commits again");
    this.isFailing = false;
    counts.games += commit.games?.length ?? 0;
    this.length += commit.entries.length;
    this.hasWritten = true;
    this.needsCheckpoint = false;
    if (commit.snapshot) {
      const { entries, bytesAnEntry } = SNAPSHOT_EVERY;
      this.snapshotLength = this.length;
      this.snapshotEvery = Math.max(entries, commit.snapshot.body.length / bytesAnEntry);
    }
    return "saved";
  }

  private async completeRecord(draft: Draft): Promise<void> {
    const { store, log } = this.services;
    const { code } = this.owner;
    const inputs = await readInputs(store, code, { length: this.length, count: inputCount(this.room.play) });
    if (!draft.complete(inputs?.slice(0, draft.lacking) ?? null))
      log.error({ room: code }, "a game has no review, since its room's log is damaged");
  }

  private commitOf(draft: Draft): Commit {
    const { room } = draft;
    const entries = this.needsCheckpoint ? [makeCheckpoint(this.room), ...draft.entries] : draft.entries;
    const { games, gamePeople } = draft.reviews();
    const length = this.length + entries.length;
    return {
      code: this.owner.code,
      epoch: this.owner.epoch,
      at: room.at,
      length: this.length,
      entries,
      games,
      gamePeople,
      snapshot: length >= this.snapshotLength + this.snapshotEvery ? makeSnapshot(room, length) : undefined,
      // A known deal's room is made with its list, of which the store first hears here.
      wordList:
        room.wordList === (this.length > 1 ? this.room.wordList : null)
          ? undefined
          : (room.wordList?.id ?? null),
    };
  }

  /** A timer that will fire early is left alone: most bids only put the deadline off. */
  private wakeAt(due: ServerTime | null): void {
    this.due = due;
    if (this.isClosed || due === null || (this.timer && this.timer.due <= due)) return;
    const { clock } = this.services;
    this.timer?.cancel();
    const cancel = clock.after(Math.max(0, due - clock.now()), () => {
      this.timer = null;
      if (this.due !== null && this.due <= clock.now()) this.work();
      else this.wakeAt(this.due);
    });
    this.timer = { due, cancel };
  }

  private fault(err: unknown): void {
    this.services.counts.faults++;
    this.services.log.error({ room: this.owner.code, err }, "a fault in a room");
  }
}
