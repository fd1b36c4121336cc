// Stands in for cloudflared, and never leaves loopback. It prints what the real one does, and is a proxy
// that sets the headers which Cloudflare documents. A test drives it through /stand-in/ on that proxy.
import { writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";

const HOST = "going-once-going-twice.trycloudflare.com";
const args = process.argv.slice(2);
const { hostname: host, port } = new URL(args.at(-1) ?? "");
const log = (line) => process.stderr.write(`2026-01-01T12:00:00Z ${line}\n`);

const ACTS = {
  connect: () => log("INF Registered tunnel connection connIndex=0 location=lhr13 protocol=quic"),
  drop: () => log("INF Retrying connection in up to 2s connIndex=0"),
  fail: () => {
    const words = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF\n';
    process.stderr.write(words, () => process.exit(1));
  },
  hang: () => process.removeAllListeners("SIGTERM").on("SIGTERM", () => {}),
};

/** Everybody here is on loopback, so a test names the visitor's address in a header. */
function passedOn({ visitor = "203.0.113.1", ...headers }) {
  const chain = [headers["x-forwarded-for"], visitor].filter(Boolean).join(",");
  return {
    ...headers,
    host: HOST,
    "cf-connecting-ip": visitor,
    "x-forwarded-for": chain,
    "x-forwarded-proto": "https",
  };
}

const edge = createServer((incoming, outgoing) => {
  const { method, url: path = "", headers } = incoming;
  const act = ACTS[path.replace("/stand-in/", "")];
  if (act) return void outgoing.end(act);
  const onward = request({ host, port, method, path, headers: passedOn(headers) }, (reply) =>
    reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
  );
  incoming.pipe(onward.on("error", () => outgoing.destroy()));
});

edge.on("upgrade", ({ url, headers }, visitor) => {
  const origin = connect({ host, port: Number(port) });
  const lines = Object.entries(passedOn(headers)).map(([name, value]) => `${name}: ${value}\r\n`);
  origin.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
  visitor.on("error", () => origin.destroy()).pipe(origin);
  origin.on("error", () => visitor.destroy()).pipe(visitor);
});

// Like the real one, it carries what is under way for a second after a signal.
process.on("SIGTERM", () => {
  edge.close(() => process.exit());
  setTimeout(() => process.exit(), 1000);
});

edge.listen(0, "127.0.0.1", () => {
  const facts = { args, env: process.env, pid: process.pid, address: edge.address() };
  log("INF Requesting new quick Tunnel on trycloudflare.com...");
  log("INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |");
  log(`INF |  https://${HOST}                                          |`);
  writeFileSync(`${process.env.PATH}/started.json`, JSON.stringify(facts));
});
