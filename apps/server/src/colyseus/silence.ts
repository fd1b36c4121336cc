import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import { SECOND } from "../clock.ts";

/** Longer than a client waits before its own ping, so that an idle one need not be asked. */
const CHECK_EVERY = 5.5 * SECOND;
/** With only one, a stall of this process could end a connection whose answer was waiting to be read. */
const PINGS = 2;

/** Pings a peer from which nothing has come for a while, and drops one that does not answer. */
export function watchForSilence(socket: WebSocket, tcp: Pick<Socket, "bytesRead">): void {
  let read = tcp.bytesRead;
  let silences = 0;
  const timer = setInterval(() => {
    silences = tcp.bytesRead === read ? silences + 1 : 0;
    read = tcp.bytesRead;
    if (socket.readyState === socket.CLOSED) clearInterval(timer);
    else if (silences > PINGS) socket.terminate();
    else if (silences > 0) socket.ping();
  }, CHECK_EVERY).unref();
}
