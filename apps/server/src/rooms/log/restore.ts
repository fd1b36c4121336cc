import { accept, type Result } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import { roomFromFormat1Log } from "@going-once/rules/format-1";
import {
  openStoredRoom,
  type Room,
  roomFormat,
  type StoredRoom,
  storedRoomSchema,
} from "@going-once/rules/room";
import * as z from "zod/mini";
import { parseJson } from "../../platform/json.ts";
import { refuse } from "../../platform/messages.ts";
import { messageOf } from "../../platform/start-error.ts";
import type { LogEntry, Snapshot } from "../../storage/store.ts";
import type { Services } from "../services.ts";
import { applyChange } from "./format.ts";
import { readInputs } from "./read-inputs.ts";
import { type Cached, parseSnapshot } from "./snapshot.ts";

export interface Restored {
  readonly room: Room;
  /** How many entries its log has. */
  readonly length: number;
  /** How many of those the next opening need not read either. */
  readonly snapshotLength: number;
  /** Its log is in an earlier format, and needs a checkpoint before it takes a change. */
  readonly isMigrated: boolean;
}

const formatSchema = z.object({ format: z.int() });

function formatOf(entry: unknown): number | undefined {
  const hasFormat = typeof entry === "object" && entry !== null && "format" in entry;
  return hasFormat ? formatSchema.parse(entry).format : undefined;
}

/** Rebuilds a room from its snapshot or its last checkpoint, and the changes since. It writes nothing. */
export async function restoreRoom(
  { store, log }: Pick<Services, "store" | "log">,
  code: string,
): Promise<Result<Restored>> {
  const snapshot = await store.readSnapshot(code).catch(() => null);
  const cached = snapshot && (await playable(store, code, snapshot));
  const skipped = snapshot && cached ? snapshot.length : 0;
  const rows = await store.readLog(code, skipped);
  try {
    const [start, ...changes] = sinceLastCheckpoint(cached?.stored ?? null, rows, skipped);
    const format = formatOf(start);
    if (format === undefined) throw new Error("the log has no checkpoint");
    if (format > roomFormat()) return refuse("room-too-new");
    const stored = storedRoomSchema.parse(format === 1 ? roomFromFormat1Log([start, ...changes]) : start);
    let position = start === cached?.stored ? cached?.position : undefined;
    for (const change of format > 1 ? changes : []) if (applyChange(stored, change)) position = undefined;
    const opened = openStoredRoom(stored, position);
    if (!opened.ok && opened.code === "newer-format") return refuse("room-too-new");
    if (!opened.ok) throw new Error(english(opened));
    const length = (rows.at(-1)?.place ?? skipped - 1) + 1;
    const snapshotLength = position || !opened.value.play ? skipped : 0;
    return accept({ room: opened.value, length, snapshotLength, isMigrated: format < roomFormat() });
  } catch (error) {
    log.error({ room: code, why: messageOf(error) }, "a room's log is damaged");
    return refuse("room-damaged");
  }
}

/** A snapshot whose position this code cannot use gets its game's inputs from the log. */
async function playable(store: Services["store"], code: string, snapshot: Snapshot): Promise<Cached | null> {
  const cached = parseSnapshot(snapshot);
  if (!cached || cached.position || cached.skipped === 0) return cached;
  const inputs = await readInputs(store, code, { length: snapshot.length, count: cached.skipped });
  return inputs && { stored: { ...cached.stored, inputs }, skipped: 0, position: undefined };
}

/** Reads backwards, so that damage before the last checkpoint does no harm. */
function sinceLastCheckpoint(
  cached: StoredRoom | null,
  rows: readonly LogEntry[],
  skipped: number,
): unknown[] {
  const entries: unknown[] = [];
  let expected = rows.at(-1)?.place ?? skipped - 1;
  for (const { place, body } of rows.toReversed()) {
    if (place !== expected) break;
    const entry = parseJson(body);
    if (entry === undefined) throw new Error(`entry ${place} is not JSON`);
    entries.push(entry);
    if (formatOf(entry) !== undefined) return entries.reverse();
    expected--;
  }
  if (expected >= skipped) throw new Error(`entry ${expected} is missing`);
  return [cached, ...entries.reverse()];
}
