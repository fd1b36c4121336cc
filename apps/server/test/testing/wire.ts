// Clients that use nothing of ours, send whatever they are told to, and keep every byte that they get.
import { once } from "node:events";
import { request } from "node:http";
import { unpack } from "@colyseus/msgpackr";
import { Reflection } from "@colyseus/schema";
import { applyPatch } from "@going-once/protocol";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";

export const FRAME = { join: 10, error: 11, leave: 12, message: 13, state: 14, patch: 15, bytes: 17 };

/** Unlike `fetch`, it sends the path and the headers exactly as given, and leaves the reply as it came. */
export function call(site, method, path, { body = undefined, headers = {} } = {}) {
  const { hostname, port, pathname } = new URL(site);
  const payload = body?.constructor === Object ? JSON.stringify(body) : body;
  return new Promise((resolve, reject) => {
    const options = { hostname, port, method, path: pathname + path, headers, agent: false };
    const sending = request(options, async (reply) => {
      const bytes = Buffer.concat(await reply.toArray().catch(() => []));
      const isJson = reply.headers["content-type"]?.includes("json") && !reply.headers["content-encoding"];
      const json = isJson && bytes.length > 0 ? JSON.parse(bytes) : undefined;
      resolve({ status: reply.statusCode, headers: reply.headers, bytes, text: String(bytes), json });
    });
    sending.on("error", reject).end(payload);
  });
}

/** A reply in short: "201", or "429 too-fast". */
export function verdict({ status, json }) {
  return json?.error ? `${status} ${json.error.code}` : String(status);
}

export function frameOf(type, body) {
  const bytes = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const head = Buffer.from([FRAME.bytes, 0xa0 + Buffer.byteLength(type)]);
  return Buffer.concat([head, Buffer.from(type), Buffer.from(bytes)]);
}

/** The type and content of one of our messages. */
export function messageIn(frame) {
  const end = 2 + frame[1] - 0xa0;
  return [frame.toString("latin1", 2, end), unpack(frame.subarray(end))];
}

/** What follows the random token in the first frame. */
export function afterToken(frame) {
  return frame.subarray(2 + frame[1]);
}

export function socketUrl(site, { sessionId, room }) {
  return `${site.replace(/^http/, "ws")}${room.processId}/${room.roomId}?sessionId=${sessionId}`;
}

export async function reserve(site, code, token) {
  const { json } = await call(site, "POST", `api/rooms/${code}/connections`, { body: { token } });
  if (json.error) throw new Error(`No reservation: ${json.error.code}`);
  return json.reservation;
}

export class Wire {
  frames = [];
  answers = [];
  replies = [];
  view = null;
  crowd = null;
  closeCode = null;
  #pongs = 0;
  #pings = 0;
  #wake = new Set();

  /** With `confirm` off, it opens the socket and never joins. */
  constructor(url, { confirm = true, ...options } = {}) {
    this.socket = new WebSocket(url, options);
    this.socket.on("error", () => {});
    this.socket.on("message", (frame) => {
      this.frames.push(frame);
      if (frame[0] === FRAME.join && confirm) this.socket.send(Buffer.from([FRAME.join]));
      if (frame[0] === FRAME.message) this.#hear(...messageIn(frame));
      for (const wake of this.#wake) wake();
    });
    this.closed = new Promise((resolve) => this.socket.on("close", resolve)).then((code) => {
      this.closeCode = code;
      for (const wake of this.#wake) wake();
      return code;
    });
    onTestFinished(() => this.socket.terminate());
  }

  static async join(site, code, token, options = {}) {
    const wire = new Wire(socketUrl(site, await reserve(site, code, token)), options);
    await wire.until(() => wire.view);
    return wire;
  }

  /** Resolves when `isDone` holds, or the socket has closed. */
  until(isDone) {
    return new Promise((resolve) => {
      const check = () => {
        if (!isDone() && this.closeCode === null) return;
        this.#wake.delete(check);
        resolve(undefined);
      };
      this.#wake.add(check);
      check();
    });
  }

  send(type, body) {
    this.socket.send(frameOf(type, body));
  }

  /** Sends a frame that is owed an answer. Resolves to "ok", the refusal's code, or "closed". */
  async attempt(frame) {
    const place = this.answers.length;
    this.socket.send(frame);
    await this.until(() => this.answers.length > place);
    const answer = this.answers[place];
    return answer === undefined ? "closed" : (answer.code ?? "ok");
  }

  command(command) {
    return this.attempt(frameOf("command", { n: ++this.lastCommand, command }));
  }

  move(move) {
    return this.command({ type: "move", match: this.view.room.match.number, move });
  }

  /** A spectator's move. Resolves to "ok" or the refusal's code. */
  async playAlong(move, match = this.view.room.match.number) {
    const place = this.replies.length;
    this.send("crowd", { id: place + 1, match, move });
    await this.until(() => this.replies.length > place);
    return this.replies[place].result.code ?? "ok";
  }

  /** Resolves once everything that the server has sent so far has arrived. */
  async flush() {
    const wanted = ++this.#pings;
    this.send("ping", { sent: 0 });
    await this.until(() => this.#pongs >= wanted);
  }

  /** The roster, as Colyseus's decoder makes it from this socket's frames. */
  roster() {
    const decoder = Reflection.decode(afterToken(this.frames[0]).subarray(1 + "schema".length));
    for (const frame of this.frames)
      if (frame[0] === FRAME.state || frame[0] === FRAME.patch) decoder.decode(frame, { offset: 1 });
    return decoder.state.toJSON();
  }

  #hear(type, message) {
    if (type === "welcome") {
      Object.assign(this, { id: message.you, lastCommand: message.lastCommand, view: message.view });
      this.crowd = message.crowd ?? null;
    } else if (type === "u") {
      const [table, , answers, hand, room] = message;
      this.answers.push(...(answers ?? []));
      this.view = {
        room: applyPatch(this.view.room, room),
        table: applyPatch(this.view.table, table),
        hand: applyPatch(this.view.hand, hand),
      };
    } else if (type === "reply") this.replies.push(message);
    else if (type === "crowd") this.crowd = message;
    else if (type === "pong") this.#pongs++;
  }
}

/** The HTTP status with which the server answers a request to open a socket. */
export async function handshake(url, options = {}) {
  const socket = new WebSocket(url, options).on("error", () => {});
  const [reply] = await Promise.race([
    once(socket, "upgrade"),
    once(socket, "unexpected-response").then(([, refusal]) => [refusal]),
  ]);
  socket.terminate();
  return reply.statusCode;
}
