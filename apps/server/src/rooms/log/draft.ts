import {
  type GameRecord,
  makeRecordFile,
  makeRecordNames,
  playSteps,
  type Refusal,
  type SeatHistory,
  withRecordNames,
} from "@going-once/rules";
import {
  applyToRoom,
  type Room,
  recordOf,
  roomDeadline,
  type ServerTime,
  type UntimedInput,
} from "@going-once/rules/room";
import type { Commit } from "../../storage/store.ts";
import { makeChange } from "./format.ts";

/** Far more than can fall due at one moment. */
const MOST_TIMEOUTS = 1000;

/** Inputs that have been applied and not yet committed. Throwing it away undoes them. */
export class Draft {
  readonly entries: string[] = [];
  readonly events: unknown[] = [];
  private finished: GameRecord[] = [];
  /** The first finished game lacks this many inputs, which its room skipped on opening. */
  lacking = 0;
  /** Past games in which somebody has a new name. */
  private readonly renamed: [string, SeatHistory][] = [];

  constructor(public room: Room) {}

  apply(untimed: UntimedInput, at: ServerTime): Refusal | null {
    // A field added after a spread would give each input a hidden class of its own, and slow all that reads it.
    const input = { at, ...untimed };
    const outcome = applyToRoom(this.room, input);
    if (!outcome.ok) return outcome;
    const { room, events } = outcome.value;
    const entry = makeChange(this.room, room, untimed);
    if (room.history !== this.room.history) this.noteGames(room);
    this.entries.push(entry);
    this.events.push(...events);
    this.room = room;
    return null;
  }

  /** Gives that game the inputs that it lacks. False if they do not lead to it: it then gets no review. */
  complete(earlier: readonly unknown[] | null): boolean {
    const [record, ...others] = this.finished;
    const played = record && earlier && playSteps(record, [...earlier, ...record.inputs]);
    this.finished = record && played?.ok ? [{ ...record, inputs: played.value.inputs }, ...others] : others;
    return played?.ok === true;
  }

  /** What the commit writes for the reviews. */
  reviews(): Pick<Commit, "games" | "gamePeople"> {
    if (this.finished.length + this.renamed.length === 0) return {};
    const names = new Map(this.renamed.map(([id, history]) => [id, makeRecordNames(history)]));
    return {
      games: this.finished.map((record) => ({
        id: record.id,
        record: JSON.stringify(withRecordNames(makeRecordFile(record), names.get(record.id) ?? {})),
        wordList: record.wordList?.id ?? null,
      })),
      gamePeople: [...names].map(([id, people]) => ({ id, people: JSON.stringify(people) })),
    };
  }

  private noteGames(room: Room): void {
    const record = this.room.match?.tally ? null : recordOf(room);
    if (record) {
      this.finished.push(record);
      this.lacking += room.play?.skipped ?? 0;
    }
    for (const { id, seatHistory } of room.history) {
      const before = this.room.history.find((past) => past.id === id);
      if (before && before.seatHistory !== seatHistory) this.renamed.push([id, seatHistory]);
    }
  }

  /** Runs out every clock that is due, so that a slow timer never lets a late move in. */
  catchUp(at: ServerTime): void {
    const { room } = this;
    const [entries, events] = [this.entries.length, this.events.length];
    for (let due = roomDeadline(room); due !== null && due <= at; due = roomDeadline(this.room)) {
      // A bug that left a deadline due for ever would otherwise block the whole server.
      if (this.entries.length - entries >= MOST_TIMEOUTS) {
        [this.room, this.entries.length, this.events.length] = [room, entries, events];
        throw new Error("A clock runs out again and again.");
      }
      const refusal = this.apply({ type: "timeout" }, at);
      if (refusal) throw new Error(`A timeout that was due was refused: ${refusal.code}`);
    }
  }
}
