import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import type { Socket } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { Move } from "./script.ts";

/** One person's socket. Each server's client speaks its wire protocol, and keeps its own copy of the table. */
export abstract class Client {
  /** Resolves once the client has the table. */
  readonly ready: Promise<void>;
  /** Told how many moves the table shows, after each message that may have changed it. */
  onShown: (moves: number) => void = () => {};
  protected readonly socket: WebSocket;
  protected markReady = (): void => {};
  private tcp: Socket | null = null;

  constructor(url: string) {
    this.socket = new WebSocket(url.replace(/^http/, "ws"));
    this.ready = new Promise((resolve) => {
      this.markReady = resolve;
    });
    this.socket.once("upgrade", ({ socket }) => {
      this.tcp = socket;
    });
    this.socket.on("message", (data: Buffer) => this.receive(data));
    this.socket.on("close", (code) => {
      throw new Error(`The server closed a connection, with code ${code}.`);
    });
  }

  /** As they came from TCP, so with the WebSocket's own framing. */
  get bytesRead(): number {
    return this.tcp?.bytesRead ?? 0;
  }

  abstract move(move: Move): void;
  /** What a page sends when its line has been quiet. */
  ping(): void {}
  protected abstract receive(data: Buffer): void;

  close(): void {
    this.socket.removeAllListeners("close").terminate();
  }
}

/** A few connections, kept open, as a proxy has. `fetch` would cost the generator more than a server spends. */
const agent = new Agent({ keepAlive: true, maxSockets: 64, timeout: 60_000 });

export async function post<Reply>(url: string, body: object): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  const sent = request(url, { method: "POST", headers, agent }).end(JSON.stringify(body));
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const { statusCode = 0 } = response;
  if (statusCode >= 300) throw new Error(`${url} answered ${statusCode}: ${await text(response)}`);
  return JSON.parse(await text(response)) as Reply;
}

/** Connects a room's people one after another, the bidders first. */
export async function seatAll<Person extends Client>(
  count: number,
  connect: (index: number) => Person | Promise<Person>,
): Promise<Person[]> {
  const people: Person[] = [];
  for (let index = 0; index < count; index++) {
    const person = await connect(index);
    await person.ready;
    people.push(person);
  }
  return people;
}
