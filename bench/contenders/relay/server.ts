// The floor: it passes each message on to everyone at the same path, and neither reads nor keeps it.
// A ping, which begins with a question mark, goes back to its sender alone.
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const PING = "?".charCodeAt(0);
const rooms = new Map<string | undefined, Set<WebSocket>>();
const server: WebSocketServer = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);

server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on("message", (data: Buffer) => {
    if (data[0] === PING) socket.send(data);
    else for (const other of room) other.send(data);
  });
  socket.on("close", () => room.delete(socket));
});
