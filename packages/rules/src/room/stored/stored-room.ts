// A room as it is stored: its state, and the inputs of the game on its table.
import * as z from "zod/mini";
import { firstProblem } from "../../core/problem.ts";
import { accept, type Result } from "../../core/result.ts";
import { whole } from "../../core/schemas.ts";
import { checkHeader, setUpGame } from "../../record/header.ts";
import { refuse } from "../../record/messages.ts";
import { playStepsFrom } from "../../record/steps.ts";
import { inputsOf, pagesOf } from "../match/inputs.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { Room } from "../model/state.ts";
import { FIRST_STATE_FORMAT, ROOM_MIGRATIONS } from "./migrations.ts";
import { type RoomState, roomStateSchema } from "./schema.ts";

/** This outer shape is the same from format 2 on. `format` says what `state` is like. */
export const storedRoomSchema = z.object({
  format: z.int().check(z.minimum(FIRST_STATE_FORMAT)),
  at: whole,
  receipts: z.record(z.string(), z.array(whole)),
  state: z.unknown(),
  inputs: z.array(z.unknown()),
});

export type StoredRoom = z.infer<typeof storedRoomSchema>;

/** A game's state after its first `inputs` inputs. Only the code that made it knows its shape. */
export interface Position {
  readonly inputs: number;
  readonly state: unknown;
}

export function roomFormat(): number {
  return FIRST_STATE_FORMAT + ROOM_MIGRATIONS.length;
}

export function stateOf({ at: _at, receipts: _receipts, play: _play, people, ...state }: Room): RoomState {
  return { ...state, people: Object.fromEntries(people.map((person) => [person.id, person])) };
}

export function makeStoredRoom(room: Room): StoredRoom {
  const receipts = Object.fromEntries(
    Object.entries(room.receipts).map(([id, numbers]) => [id, [...numbers]]),
  );
  return { format: roomFormat(), at: room.at, receipts, state: stateOf(room), inputs: inputsOf(room.play) };
}

/** Migrates the state, and plays the game's inputs under its own rule set, from the deal or a position. No room rule runs. */
export function openStoredRoom(
  { format, at, receipts: all, state: stored, inputs }: StoredRoom,
  position?: Position,
): Result<Room> {
  if (format > roomFormat()) return refuse("newer-format");
  const migrated = ROOM_MIGRATIONS.slice(format - FIRST_STATE_FORMAT).reduce(
    (state, migrate) => migrate(state),
    stored,
  );
  const parsed = roomStateSchema.safeParse(migrated);
  if (!parsed.success) return refuse("bad-state", { why: firstProblem(parsed.error) });
  const state = parsed.data;
  const present = Object.entries(all).filter(([id]) => id in state.people);
  const receipts = Object.fromEntries(
    present.map(([id, numbers]) => [id, numbers.slice(-ROOM_DEFAULTS.receiptsKept)]),
  );
  // Keys that are whole numbers come out in order, and ids rise as people join.
  const room = { at, receipts, play: null, ...state, people: Object.values(state.people) };
  if (!state.match) return accept(room);

  const header = checkHeader(state.match.header);
  if (!header.ok) return header;
  const played = playStepsFrom(header.value, position?.state ?? setUpGame(header.value), inputs);
  if (!played.ok) return played;
  return accept({
    ...room,
    play: { state: played.value.state, pages: pagesOf(played.value.inputs), skipped: position?.inputs ?? 0 },
  });
}
