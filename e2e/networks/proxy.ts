import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** One way along a connection. While it is stalled it keeps all that comes, a hang-up included. */
class Flow {
  held = null;

  constructor(from, to) {
    this.to = to;
    from.on("data", (bytes) => this.pass(bytes));
    from.on("close", () => this.pass(null));
    from.on("error", () => {});
  }

  pass(bytes) {
    if (this.held) this.held.push(bytes);
    else if (bytes === null) this.to.end();
    else if (this.to.writable) this.to.write(bytes);
  }

  stall() {
    this.held ??= [];
  }

  release() {
    const held = this.held ?? [];
    this.held = null;
    for (const bytes of held) this.pass(bytes);
  }
}

/** A connection through the proxy: `up` goes to the server, and `down` comes back. */
class Link {
  constructor(client, server) {
    Object.assign(this, { client, server, up: new Flow(client, server), down: new Flow(server, client) });
  }

  stall() {
    this.up.stall();
    this.down.stall();
  }

  release() {
    this.up.release();
    this.down.release();
  }

  /** The client is cut off, and the server is not told. */
  halfOpen() {
    this.stall();
    this.client.destroy();
  }

  cut() {
    this.client.destroy();
    this.server.destroy();
  }
}

/** One device's network: a TCP proxy on the loopback address, in front of a test's own server. */
export async function startProxy(serverUrl) {
  const links = new Set();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: Number(new URL(serverUrl).port), noDelay: true });
    const link = new Link(client, server);
    links.add(link);
    for (const end of [client, server])
      end.on("close", () => client.destroyed && server.destroyed && links.delete(link));
    client.once("data", (bytes) => {
      if (/^upgrade: websocket/im.test(bytes.toString("latin1"))) {
        if (proxy.holdsNextJoin) link.up.stall();
        proxy.holdsNextJoin = false;
      }
    });
    if (proxy.isDown) link.cut();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    url: `http://127.0.0.1:${listener.address().port}/`,
    /** While true, no new connection gets through. */
    isDown: false,
    /** The next socket opens, and the client's confirmation of its join is held up. */
    holdsNextJoin: false,
    each(act) {
      for (const link of [...links]) act(link);
    },
    /** Everything works again, and what was held up arrives. */
    heal() {
      proxy.isDown = false;
      proxy.holdsNextJoin = false;
      proxy.each((link) => link.release());
    },
  };
  onTestFinished(() => {
    proxy.each((link) => link.cut());
    listener.close();
  });
  return proxy;
}
