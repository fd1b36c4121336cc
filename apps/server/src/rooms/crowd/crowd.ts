// The spectators' moves have a queue of their own, so that none of them waits in the players' journal.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { CrowdView, Refusal, RoomDictionary } from "@going-once/rules";
import {
  applyCrowdMove,
  type CrowdEntries,
  type CrowdEntry,
  type CrowdInput,
  matchFor,
} from "@going-once/rules/crowd";
import type { PersonId, Room } from "@going-once/rules/room";
import { systemClock } from "../../platform/clock.ts";
import { refuse } from "../../platform/messages.ts";
import { perMinute, TokenBucket, TokenBuckets } from "../../platform/token-bucket.ts";
import type { Viewer } from "../connections/broadcaster.ts";
import type { Services } from "../services.ts";
import { CrowdBroadcaster, type CrowdViewers } from "./crowd-broadcaster.ts";
import { writeEntries } from "./entry-store.ts";

/** Past a burst, a room's crowd shares one write in this many real milliseconds. */
const WRITE_EVERY = 100;
const WRITES_AT_ONCE = 20;

interface Waiting {
  readonly input: CrowdInput;
  readonly done: (refusal: Refusal | null) => void;
}

interface CrowdRoom extends CrowdViewers {
  dictionary(room: Room): RoomDictionary;
  /** This server must let go of the room. */
  lost(): void;
}

export class Crowd {
  private readonly broadcaster: CrowdBroadcaster;
  private readonly moves: TokenBuckets<PersonId>;
  private readonly writes = new TokenBucket(systemClock, { burst: WRITES_AT_ONCE, perMs: 1 / WRITE_EVERY });
  private readonly queue: Waiting[] = [];
  private working: Promise<void> | null = null;
  private isFailing = false;

  constructor(
    private readonly services: Services,
    private readonly owner: { readonly code: string; readonly epoch: number },
    /** Both as committed. */
    private room: Room,
    private entries: CrowdEntries,
    private readonly live: CrowdRoom,
  ) {
    this.moves = new TokenBuckets(services.clock, perMinute(services.limits.crowdMovesPerMinute));
    this.broadcaster = new CrowdBroadcaster(services.clock, live);
    this.broadcaster.show(room, entries);
  }

  welcome(viewer: Viewer): CrowdView {
    return this.broadcaster.welcome(viewer);
  }

  /** Takes each committed room before its viewers do, so the result is ahead of the tally. A bid costs nothing. */
  readonly follow = (room: Room): void => {
    const before = this.room;
    this.room = room;
    if (room.match !== before.match || room.people !== before.people)
      this.broadcaster.show(room, this.entries);
  };

  /** `done` is called after the write, and not at all if the room is lost, since the outcome is then unknown. */
  submit(input: CrowdInput, done: Waiting["done"]): void {
    // Somebody who may not move is told so at once: a wait in the queue would show how busy the crowd is.
    const match = matchFor(this.room, input);
    if (!match.ok) done(match);
    else if (!this.moves.take(input.by)) done(refuse("too-fast"));
    else {
      this.queue.push({ input, done });
      this.working ??= this.drain();
    }
  }

  /** Writes and answers what is queued. */
  async close(): Promise<void> {
    await this.working;
    this.broadcaster.stop();
  }

  private async drain(): Promise<void> {
    try {
      do {
        await nextTurn();
        while (!this.writes.take()) await sleep(WRITE_EVERY / 4);
        await this.round(this.queue.splice(0));
      } while (this.queue.length > 0);
    } catch (err) {
      this.fault(err);
      this.live.lost();
    }
    this.working = null;
  }

  private async round(batch: readonly Waiting[]): Promise<void> {
    const changed = new Map<PersonId, CrowdEntry>();
    const refusals = batch.map(({ input }) => this.attempt(input, changed));
    const outcome = changed.size === 0 ? "saved" : await this.save(changed);
    if (outcome === "lost") return this.live.lost();
    this.broadcaster.show(this.room, this.entries);
    for (const person of changed.keys()) this.broadcaster.update(person);
    for (const [index, { done }] of batch.entries())
      done(outcome === "saved" ? (refusals[index] ?? null) : refuse("storage-failed"));
  }

  private attempt(input: CrowdInput, changed: Map<PersonId, CrowdEntry>): Refusal | null {
    try {
      const last = changed.get(input.by) ?? this.entries.get(input.by);
      const entry = applyCrowdMove(this.room, last, input, this.live.dictionary(this.room));
      if (!entry.ok) return entry;
      changed.set(input.by, entry.value);
      return null;
    } catch (err) {
      this.fault(err);
      return refuse("server-error");
    }
  }

  private async save(changed: CrowdEntries): Promise<"saved" | "lost" | "failed"> {
    try {
      const stored = await writeEntries(this.services, this.owner, this.room, this.entries, changed);
      this.entries = stored ?? this.entries;
      this.isFailing = false;
      return stored ? "saved" : "lost";
    } catch (err) {
      this.services.counts.failures++;
      if (!this.isFailing)
        this.services.log.error({ room: this.owner.code, err }, "the database refused the crowd's moves");
      this.isFailing = true;
      return "failed";
    }
  }

  private fault(err: unknown): void {
    this.services.counts.faults++;
    this.services.log.error({ room: this.owner.code, err }, "a fault in a room's crowd");
  }
}
