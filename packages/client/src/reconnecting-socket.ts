// Keeps a socket to a room open: connects, notices silence, and comes back with back-off.
import type { RosterLength } from "@going-once/protocol";
import { CLOSE, type ClientMessages, type ConnectionGrant } from "@going-once/protocol";
import type { Refusal } from "@going-once/rules";
import type { Api } from "./api.ts";
import { refuse } from "./messages.ts";
import { openSocket, type Socket, type SocketListener } from "./socket.ts";

export const DEFAULT_TIMING = {
  /** A quiet socket is pinged after this long. */
  quiet: 5000,
  /** A socket is given up when something sent has had no answer for this long. */
  silence: 4000,
  /** The longest that opening a socket may take. */
  opening: 8000,
  firstRetry: 200,
  /** Shorter than the time that a room's clocks wait after a restart. */
  longestRetry: 3000,
};
export type Timing = Readonly<typeof DEFAULT_TIMING>;

/** After these, trying again would not help. */
const FINAL_REFUSALS = ["unknown-token", "no-such-room", "room-damaged", "room-too-new"];

export interface ReconnectingListener extends Omit<SocketListener, "closed"> {
  reserved(connection: ConnectionGrant): void;
  /** The socket is down, and will be tried again. */
  down(why: Refusal | null): void;
  /** The socket is down for good: refused, or else the person has connected somewhere else. */
  ended(why: Refusal | "moved"): void;
}

export interface ConnectOptions {
  readonly api: Api;
  readonly code: string;
  readonly token: string;
  /** Has the roster sent as patches. With "short", a spectator in a crowd hears of only some of the others. */
  readonly roster?: RosterLength;
  readonly timing?: Partial<Timing>;
}

export class ReconnectingSocket {
  /** For the next socket. */
  roster: RosterLength | undefined;
  private readonly timing: Timing;
  private socket: Socket | null = null;
  /** Aborted when it is given up, so that its socket closes and anything more from it is ignored. */
  private attempt = new AbortController();
  private failures = 0;
  private state: "stopped" | "waiting" | "opening" | "open" = "stopped";
  private awaitingAnswer = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly options: ConnectOptions,
    private readonly listener: ReconnectingListener,
  ) {
    this.timing = { ...DEFAULT_TIMING, ...options.timing };
    this.roster = options.roster;
  }

  async open(): Promise<void> {
    this.disconnect("opening");
    const { signal } = this.attempt;
    const isCurrent = (): boolean => !signal.aborted;
    const { api, code, token } = this.options;
    this.after(this.timing.opening, () => this.retry(null));
    const connection = await api.connect(code, token, this.roster);
    if (!isCurrent()) return;
    if (!connection.ok)
      return FINAL_REFUSALS.includes(connection.code) ? this.end(connection) : this.retry(connection);
    this.listener.reserved(connection.value);
    try {
      const socket = await openSocket(
        api.site,
        connection.value.reservation,
        {
          roster: (roster) => isCurrent() && this.listener.roster(roster),
          message: (...incoming) => {
            if (!isCurrent()) return;
            this.heard();
            this.listener.message(...incoming);
          },
          closed: (closeCode) => isCurrent() && this.afterClose(closeCode),
        },
        signal,
      );
      if (isCurrent()) this.socket = socket;
    } catch {
      if (isCurrent()) this.retry(null);
    }
  }

  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void {
    if (this.state !== "open") return;
    this.socket?.send(type, message);
    if (this.awaitingAnswer) return;
    this.awaitingAnswer = true;
    this.after(this.timing.silence, () => this.retry(null));
  }

  /** Checks the socket now, or tries again now: for when a device wakes or finds a network. */
  wake(): void {
    if (this.state === "waiting") void this.open();
    else this.ping();
  }

  ping(): void {
    this.send("ping", { sent: performance.now() });
  }

  close(): void {
    this.disconnect("stopped");
  }

  private heard(): void {
    this.state = "open";
    this.failures = 0;
    this.awaitingAnswer = false;
    this.after(this.timing.quiet, () => this.ping());
  }

  private retry(why: Refusal | null): void {
    this.disconnect("waiting");
    const longest = Math.min(this.timing.longestRetry, this.timing.firstRetry * 2 ** this.failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.after(longest * (0.5 + Math.random() / 2), () => void this.open());
    this.listener.down(why);
  }

  private afterClose(code: number): void {
    if (code === CLOSE.moved) this.end("moved");
    else if (code === CLOSE.deleted) this.end(refuse("no-such-room.deleted"));
    else this.retry(null);
  }

  private end(why: Refusal | "moved"): void {
    this.close();
    this.listener.ended(why);
  }

  private disconnect(state: ReconnectingSocket["state"]): void {
    clearTimeout(this.timer);
    this.state = state;
    this.attempt.abort();
    this.attempt = new AbortController();
    this.socket = null;
  }

  private after(delay: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, delay);
  }
}
