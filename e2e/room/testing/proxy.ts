import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";

/** A reverse proxy on loopback that serves one sub-path, and strips it, as nginx would. */
export async function startProxy(path: string) {
  const sockets = new Set<Socket>();
  const inner = (url = "") => (url.startsWith(path) ? url.slice(path.length - 1) : null);

  const server = createServer((incoming, response) => {
    const innerPath = inner(incoming.url);
    if (innerPath === null) {
      proxy.strays.push(incoming.url);
      return response.writeHead(404).end();
    }
    const { method, headers } = incoming;
    const onward = request(
      { host: "127.0.0.1", port: proxy.target, path: innerPath, method, headers },
      (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    return incoming.pipe(onward).on("error", () => response.destroy());
  });

  server.on("upgrade", (incoming, client: Socket) => {
    const innerPath = inner(incoming.url);
    if (innerPath === null) return client.destroy();
    const onward = connect(proxy.target, "127.0.0.1");
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${innerPath} HTTP/1.1\r\n${headers.join("")}\r\n`);
    for (const socket of [client, onward]) sockets.add(socket.on("error", () => socket.destroy()));
    return client.pipe(onward).pipe(client);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    url: `http://home.test:${(server.address() as AddressInfo).port}${path}`,
    /** The port behind it. */
    target: 0,
    /** Requests that missed the sub-path. */
    strays: [] as string[],
    /** Open sockets go silent, and neither end is told. */
    stall() {
      for (const socket of sockets) socket.unpipe().pause();
    },
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
      server.closeAllConnections();
    },
  };
  return proxy;
}
