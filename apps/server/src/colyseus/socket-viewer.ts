import type { Socket } from "node:net";
import { type Client, Protocol } from "colyseus";
import type { WebSocket } from "ws";
import { SECOND } from "../platform/clock.ts";
import type { Viewer } from "../rooms/connections/broadcaster.ts";
import type { Ticket } from "../rooms/rpc/room-rpc.ts";
import { socketFrame } from "./frames.ts";
import { startHeartbeat } from "./heartbeat.ts";

/** How long a peer has to answer a close before its socket is simply dropped. */
const CLOSING_TIME = 2 * SECOND;

export class SocketViewer implements Viewer {
  readonly person: number;
  readonly tokenHash: string;
  readonly serial: number;
  /** False if it has the roster as patches, in place of Colyseus's state. */
  readonly getsState: boolean;
  private readonly socket: WebSocket;
  /** Written to directly, so that one frame serves all viewers. Order holds: uncompressed, `ws` queues nothing. */
  private readonly tcp: Socket;

  constructor(
    client: Client,
    { person, tokenHash, serial, roster }: Ticket,
    private readonly mostUnsent: number,
  ) {
    this.person = person;
    this.tokenHash = tokenHash;
    this.serial = serial;
    this.getsState = !roster;
    this.socket = client.ref as WebSocket;
    this.tcp = Reflect.get(this.socket, "_socket");
    startHeartbeat(this.socket, this.tcp);
    // Colyseus sends its state out of one buffer that it then reuses, which would corrupt whatever
    // is still waiting for a slow reader.
    client.raw = (frame) => {
      const isState = frame[0] === Protocol.ROOM_STATE || frame[0] === Protocol.ROOM_STATE_PATCH;
      if (this.getsState || !isState) this.send(socketFrame(frame));
    };
  }

  send(frame: Uint8Array): void {
    if (this.isKeepingUp()) this.tcp.write(frame);
  }

  /** Sends all that `act` sends in one write. */
  together(act: () => void): void {
    this.tcp.cork();
    try {
      act();
    } finally {
      this.tcp.uncork();
    }
  }

  close(code: number): void {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    socket.close(code);
    setTimeout(() => socket.terminate(), CLOSING_TIME).unref();
  }

  drop(code: number): void {
    this.close(code);
    this.socket.pause();
  }

  /** Browsers send no WebSocket pings, but other clients do. They count like messages. */
  answerPings(isAllowed: () => boolean): void {
    this.socket.on("ping", (data) => isAllowed() && this.isKeepingUp() && this.socket.pong(data));
  }

  private isKeepingUp(): boolean {
    const { socket } = this;
    if (socket.bufferedAmount > this.mostUnsent) socket.terminate();
    return socket.readyState === socket.OPEN;
  }
}
