import { Packr } from "@colyseus/msgpackr";
import type { Welcome } from "@going-once/protocol";
import { Protocol } from "colyseus";

const FIXMAP = 0x80;
const FIXSTR = 0xa0;
const LONGEST_FIXSTR = 31;
const WHOLE_AND_BINARY = 0x82;
const LENGTH_IN_2 = 126;
const LENGTH_IN_8 = 127;

// Colyseus's own packer spends three bytes on every object's size; this one spends one.
const packr = new Packr({ useRecords: false, variableMapSize: true });

/** A copy of `body` as a whole WebSocket frame (RFC 6455, 5.2), with `gap` bytes before it to fill in. */
export function socketFrame(body: Uint8Array, gap = 0): Buffer {
  const length = gap + body.length;
  const lengthBytes = length < LENGTH_IN_2 ? 0 : length <= 0xffff ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame[0] = WHOLE_AND_BINARY;
  frame[1] = lengthBytes === 0 ? length : lengthBytes === 2 ? LENGTH_IN_2 : LENGTH_IN_8;
  if (lengthBytes === 2) frame.writeUInt16BE(length, 2);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(body, frame.length - body.length);
  return frame;
}

/** What a table's people are all welcomed with is packed once, and is held only until the next collection. */
const packed = new WeakMap<object, WeakRef<Uint8Array>>();

function packOnce(value: unknown): Uint8Array {
  if (typeof value !== "object" || value === null) return packr.pack(value);
  // A copy, since every packer shares one buffer, and Colyseus writes over it for each socket that joins.
  const bytes = packed.get(value)?.deref() ?? new Uint8Array(packr.pack(value));
  packed.set(value, new WeakRef(bytes));
  return bytes;
}

function packWelcome({ view, ...rest }: Welcome): Uint8Array {
  // With `view` last, and as a placeholder of one byte, its fields can take its place.
  const head = packr.pack({ ...rest, view: null }).subarray(0, -1);
  const fields = Object.entries(view).flatMap(([name, value]) => [packr.pack(name), packOnce(value)]);
  return Buffer.concat([head, Buffer.of(FIXMAP + fields.length / 2), ...fields]);
}

/** A message as colyseus.js reads it, framed once for any number of viewers. */
export function encodeFrame(type: string, message: unknown): Uint8Array {
  const body = type === "welcome" ? packWelcome(message as Welcome) : packr.pack(message);
  const frame = socketFrame(body, 2 + type.length);
  let at = frame.length - body.length - type.length - 2;
  frame[at++] = Protocol.ROOM_DATA;
  frame[at++] = FIXSTR + type.length;
  for (let index = 0; index < type.length; index++) frame[at++] = type.charCodeAt(index);
  return frame;
}

/**
 * What colyseus.js's `sendBytes` sent; any other frame has no type. We never unpack a client's
 * MessagePack, in which five bytes can claim a list of millions of items.
 */
export function decodeFrame(frame: Buffer): { type: string; text: string } {
  const length = (frame[1] ?? 0) - FIXSTR;
  if (frame[0] !== Protocol.ROOM_DATA_BYTES || length < 0 || length > LONGEST_FIXSTR)
    return { type: "", text: "" };
  return { type: frame.toString("latin1", 2, 2 + length), text: frame.toString("utf8", 2 + length) };
}
