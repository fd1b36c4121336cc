// The floor: it passes each message on to everyone at the same path, and neither reads nor keeps it.
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const rooms = new Map<string | undefined, Set<WebSocket>>();
const server: WebSocketServer = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);

server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on("message", (data) => {
    for (const other of room) other.send(data);
  });
  socket.on("close", () => room.delete(socket));
});
