// The frames of colyseus.js, which our server speaks too.
export const FRAME = { join: 10, data: 13, state: 14, patch: 15, bytes: 17 };
const FIXSTR = 0xa0;

export interface Reservation {
  readonly sessionId: string;
  readonly room: { readonly processId: string; readonly roomId: string; readonly publicAddress?: string };
}

export function socketUrl(url: string, { room, sessionId }: Reservation): string {
  const site = room.publicAddress ? `http://${room.publicAddress}/` : url;
  return `${site}${room.processId}/${room.roomId}?sessionId=${sessionId}`;
}

export function frameOf(kind: number, type: string, body: Uint8Array): Buffer {
  return Buffer.concat([Buffer.of(kind, FIXSTR + type.length), Buffer.from(type), body]);
}

export function messageIn(frame: Buffer): { type: string; body: Buffer } {
  const end = 2 + frame.readUInt8(1) - FIXSTR;
  return { type: frame.toString("latin1", 2, end), body: frame.subarray(end) };
}
