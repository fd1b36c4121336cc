import type { Socket } from "node:net";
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
  protected abstract receive(data: Buffer): void;

  close(): void {
    this.socket.removeAllListeners("close").terminate();
  }
}

export async function post<Reply>(url: string, body: object): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Reply;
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
