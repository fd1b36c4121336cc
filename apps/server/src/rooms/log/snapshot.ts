// A snapshot has its game's position in place of the inputs, so it costs the same however long the game is.
import { randomUUID } from "node:crypto";
import {
  inputCount,
  makeStoredRoom,
  type Position,
  type Room,
  roomFormat,
  type StoredRoom,
  storedRoomSchema,
} from "@going-once/rules/room";
import * as z from "zod/mini";
import { hashOf } from "../../platform/secrets.ts";
import type { Snapshot } from "../../storage/store.ts";

/** The build puts a hash of the rules' source here. Unbuilt, a process trusts only its own positions. */
const RULES = process.env.RULES_HASH ?? randomUUID();

/** One from an earlier release has no position, and all its game's inputs. */
const bodySchema = z.extend(storedRoomSchema, {
  position: z.optional(z.object({ rules: z.string(), inputs: z.int(), state: z.unknown() })),
});

export interface Cached {
  readonly stored: StoredRoom;
  /** How many of the game's inputs `stored` leaves out. */
  readonly skipped: number;
  /** Where those lead. Left out if other code wrote it, and they must be played again. */
  readonly position: Position | undefined;
}

function checksumOf(length: number, json: string, hasPosition: boolean): string {
  // A release that knows no positions must not take such a snapshot for a game without inputs.
  return hashOf(`${length}${hasPosition ? "+" : ":"}${json}`);
}

export function makeSnapshot(room: Room, length: number): Snapshot {
  const { play } = room;
  // A known deal's bots take turns by the game's inputs, so it is always played again.
  const rules = room.match?.header.knownDeal ? "" : RULES;
  const position = play ? { rules, inputs: inputCount(play), state: play.state } : undefined;
  const json = JSON.stringify({ position, ...makeStoredRoom({ ...room, play: null }) });
  return { length, body: `${checksumOf(length, json, play !== null)} ${json}` };
}

/** Null for one that is damaged, or of format 1, whose checksum was another. */
export function parseSnapshot({ length, body }: Snapshot): Cached | null {
  const gap = body.indexOf(" ");
  const json = body.slice(gap + 1);
  if (body.slice(0, gap) !== checksumOf(length, json, json.startsWith('{"position"'))) return null;
  const { position, ...stored } = bodySchema.parse(JSON.parse(json));
  const isOurs = position?.rules === RULES && stored.format === roomFormat();
  return { stored, skipped: position?.inputs ?? 0, position: isOurs ? position : undefined };
}
