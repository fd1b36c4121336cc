// A room's log holds what changed, not what was asked for, so reading it runs no room rule.
// It begins with a checkpoint, which is the whole room, and has another wherever the room was migrated.
import { applyPatch, makePatch, type Patch } from "@going-once/protocol";
import {
  differsOnlyInPlay,
  inputCount,
  inputsOf,
  makeStoredRoom,
  type Room,
  type StoredRoom,
  stateOf,
  type UntimedInput,
} from "@going-once/rules/room";
import * as z from "zod/mini";

export function makeCheckpoint(room: Room): string {
  return JSON.stringify(makeStoredRoom(room));
}

const changeSchema = z.object({
  at: z.int(),
  /** Who sent the command, and its number. */
  by: z.optional(z.int()),
  n: z.optional(z.int()),
  /** To the room's state, which is checked once it is whole. */
  patch: z.optional(z.custom<Patch>()),
  /** The game on the table has been put away, with its inputs. */
  cleared: z.optional(z.boolean()),
  /** The game's new inputs. */
  inputs: z.optional(z.array(z.unknown())),
});

/** What one input did to a room. `type` and `command` are for whoever reads the log, and are never acted on. */
export function makeChange(before: Room, after: Room, input: UntimedInput): string {
  const sent = input.type === "command" ? input : undefined;
  const cleared = before.match !== null && before.match.header !== after.match?.header;
  const inputs = inputsOf(after.play, cleared ? 0 : inputCount(before.play));
  const patch = differsOnlyInPlay(before, after) ? null : makePatch(stateOf(before), stateOf(after));
  return JSON.stringify({
    type: input.type,
    at: after.at,
    by: sent?.by,
    n: sent?.n,
    command: sent?.command.type === "move" ? undefined : sent?.command,
    patch: patch ?? undefined,
    cleared: cleared || undefined,
    inputs: inputs.length > 0 ? inputs : undefined,
  });
}

/** The game's inputs in an entry: a change's new ones, or all that a checkpoint has. Null if it is damaged. */
export function inputsIn(entry: unknown): unknown[] | null {
  const change = changeSchema.safeParse(entry);
  return change.success ? (change.data.inputs ?? []) : null;
}

/** Changes `stored` in place. True if it put the game on the table away. */
export function applyChange(stored: StoredRoom, entry: unknown): boolean {
  const { at, by, n, patch, cleared = false, inputs = [] } = changeSchema.parse(entry);
  stored.at = at;
  stored.state = applyPatch(stored.state, patch);
  if (cleared) stored.inputs = [];
  stored.inputs.push(...inputs);
  if (by !== undefined && n !== undefined) {
    stored.receipts[by] ??= [];
    stored.receipts[by].push(n);
  }
  return cleared;
}
