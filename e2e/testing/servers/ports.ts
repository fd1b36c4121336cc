import { once } from "node:events";
import { createServer } from "node:net";

/** Holds a free port on loopback until `release`. */
export async function holdPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

/** For a program that must come back on the same port: below those that the system hands out meanwhile. */
export async function freePort() {
  for (;;) {
    const server = createServer();
    const port = 15_000 + Math.floor(Math.random() * 15_000);
    if (await once(server.listen(port, "127.0.0.1"), "listening").catch(() => false)) {
      await once(server.close(), "close");
      return port;
    }
  }
}
