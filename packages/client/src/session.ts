import {
  applyPatch,
  type ClientLimits,
  DEFAULT_LIMITS,
  fromWireRefusal,
  type Invite,
  type Roster,
  type Update,
  type View,
  type Welcome,
} from "@going-once/protocol";
import {
  accept,
  type CrowdView,
  type GameTime,
  NO_CROWD,
  type Refusal,
  type Result,
} from "@going-once/rules";
import type { CrowdMove } from "@going-once/rules/crowd";
import { type Command, gameTimeAt, type PersonId, type Suggestion } from "@going-once/rules/room";
import { refuse } from "./messages.ts";
import { Outbox } from "./outbox.ts";
import { type ConnectOptions, ReconnectingSocket } from "./reconnecting-socket.ts";
import { ServerClock } from "./server-clock.ts";
import type { Incoming } from "./socket.ts";

/** Room for what a socket wraps around a command. */
const ENVELOPE_BYTES = 64;

/** "moved" is another tab or device; "refused" is for good, and `why` says why. */
export type Status = "connecting" | "online" | "offline" | "moved" | "refused";

/** What a person sees, once they have been let in. It stays as it was while they are offline. */
export interface Seen extends View {
  readonly you: PersonId;
  readonly roster: Roster;
}

export interface Snapshot {
  readonly status: Status;
  /** The server's reason for not letting this token in, such as "awaiting-approval" or "unknown-token". */
  readonly why: Refusal | null;
  readonly seen: Seen | null;
  /** Commands with no answer yet, oldest first. */
  readonly pending: readonly Command[];
  /** The spectators who play along with the game on the table. */
  readonly crowd: CrowdView;
  /** What this person's team has shown each other on this lot or turn. */
  readonly suggestions: readonly Suggestion[];
  readonly limits: ClientLimits;
  /** The client build that the server serves. */
  readonly build: string | null;
  /** The site's address for other devices, when this page's own may not work for them. */
  readonly site: string | null;
  /** Who can open a link to `site`, and what else it could be. */
  readonly invite: Invite | null;
}

/** One person's connection to a room, through every drop and restart. It needs no browser. */
export class Session {
  snapshot: Snapshot = {
    status: "connecting",
    why: null,
    seen: null,
    pending: [],
    crowd: NO_CROWD,
    suggestions: [],
    limits: DEFAULT_LIMITS,
    build: null,
    site: null,
    invite: null,
  };

  private readonly socket: ReconnectingSocket;
  private readonly outbox = new Outbox();
  private readonly clock = new ServerClock();
  private readonly subscribers = new Set<() => void>();
  private readonly listeners = new Set<(events: readonly unknown[]) => void>();
  private readonly queries = new Map<number, (result: Result<unknown>) => void>();
  private lastQuery = 0;
  private lastInvite = 0;
  private roster: Roster = { host: 0, people: [] };

  constructor(private readonly options: ConnectOptions) {
    this.socket = new ReconnectingSocket(options, {
      reserved: ({ build, site, invite = null }) => this.change({ build, site, invite }),
      roster: (roster) => {
        this.roster = roster;
        const { seen, status } = this.snapshot;
        if (seen && status === "online") this.change({ seen: { ...seen, roster } });
      },
      message: (...incoming) => this.receive(incoming),
      down: (why) => this.goDown({ status: this.snapshot.seen ? "offline" : "connecting", why }),
      ended: (why) => this.end(why === "moved" ? { status: "moved", why: null } : { status: "refused", why }),
    });
  }

  /** Connects, and stays connected. After "moved", it takes the seat back. */
  open(): void {
    this.change({ status: "connecting", why: null });
    void this.socket.open();
  }

  close(): void {
    this.socket.close();
    this.end({ status: "refused", why: refuse("closed") });
  }

  wake(): void {
    this.socket.wake();
  }

  /** Calls back after each change of `snapshot`. Returns a function that stops it. */
  readonly subscribe = (subscriber: () => void): (() => void) => {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  };

  /** The game's public events as they happen, after `snapshot` has taken them in. None is replayed. */
  readonly onEvents = (listener: (events: readonly unknown[]) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Settles once, with the server's answer, however many connections that takes. */
  send(command: Command): Promise<Result<void>> {
    const { status, limits } = this.snapshot;
    if (status === "moved" || status === "refused") return Promise.resolve(refuse("closed"));
    const bytes = new TextEncoder().encode(JSON.stringify(command)).length;
    if (bytes + ENVELOPE_BYTES > limits.messageBytes) return Promise.resolve(refuse("too-large"));
    const answer = this.outbox.add(command);
    if (status === "online") for (const message of this.outbox.unsent()) this.socket.send("command", message);
    this.change({ pending: this.outbox.commands });
    return answer;
  }

  /** The query, and the reply, are a game's own. */
  ask(query: unknown): Promise<Result<unknown>> {
    return this.request((id) => this.socket.send("query", { id, query }));
  }

  /** A spectator's move. It is not sent again after a drop: `snapshot.crowd` then says whether it was made. */
  async playAlong(match: number, move: CrowdMove): Promise<Result<void>> {
    const reply = await this.request((id) => this.socket.send("crowd", { id, match, move }));
    return reply.ok ? accept(undefined) : reply;
  }

  /** Swaps a short roster for the whole one, for the rest of this session. */
  async listEverybody(): Promise<void> {
    this.socket.roster &&= "whole";
    if (this.roster.isShort) await this.request((id) => this.socket.send("roster", { id }));
  }

  /** Asks whether the address to share has changed. */
  refreshInvite(): Promise<Result<void>> {
    return this.takeInvite(this.options.api.invite(this.options.code));
  }

  /** The host puts one of the invite's `choices` in everybody's link. */
  pickSite(site: string): Promise<Result<void>> {
    const { api, code, token } = this.options;
    return this.takeInvite(api.pickSite(code, token, site));
  }

  serverTime(): number {
    return this.clock.now();
  }

  gameTime(): GameTime {
    const clock = this.snapshot.seen?.room.match?.clock;
    return clock ? gameTimeAt(clock, this.clock.now()) : 0;
  }

  private request(send: (id: number) => void): Promise<Result<unknown>> {
    if (this.snapshot.status !== "online") return Promise.resolve(refuse("offline"));
    const id = ++this.lastQuery;
    send(id);
    return new Promise((settle) => this.queries.set(id, settle));
  }

  private async takeInvite(asking: Promise<Result<Invite>>): Promise<Result<void>> {
    const number = ++this.lastInvite;
    const reply = await asking;
    if (!reply.ok) return reply;
    const invite = reply.value;
    // A slow reply must not undo a later one, and one with no news must not redraw a game.
    if (number === this.lastInvite && JSON.stringify(invite) !== JSON.stringify(this.snapshot.invite))
      this.change({ site: invite.site, invite });
    return accept(undefined);
  }

  private receive([type, message]: Incoming): void {
    switch (type) {
      case "welcome":
        this.welcome(message);
        break;
      case "u":
        this.update(message);
        break;
      case "suggestions":
        this.change({ suggestions: message });
        break;
      case "reply":
        this.queries.get(message.id)?.(message.result.ok ? message.result : fromWireRefusal(message.result));
        this.queries.delete(message.id);
        break;
      case "crowd":
        this.change({ crowd: message });
        break;
      case "pong":
        this.clock.correct(message.sent, message.now);
        break;
    }
  }

  private welcome({ you, lastCommand, now, limits, view, crowd = NO_CROWD }: Welcome): void {
    this.clock.set(now);
    this.socket.ping();
    for (const message of this.outbox.reopen(lastCommand)) this.socket.send("command", message);
    this.change({
      status: "online",
      why: null,
      limits,
      crowd,
      suggestions: [],
      seen: { ...view, you, roster: this.roster },
    });
  }

  private update([table, events, answers, hand, room]: Update): void {
    const { seen, pending } = this.snapshot;
    if (!seen) return;
    for (const answer of answers ?? []) this.outbox.settle(answer);
    this.change({
      seen: {
        ...seen,
        table: applyPatch(seen.table, table),
        hand: applyPatch(seen.hand, hand),
        room: applyPatch(seen.room, room),
      },
      pending: answers ? this.outbox.commands : pending,
    });
    if (events) for (const listener of this.listeners) listener(events);
  }

  private goDown(change: Partial<Snapshot>): void {
    for (const settle of this.queries.values()) settle(refuse("offline"));
    this.queries.clear();
    this.change(change);
  }

  private end(change: Partial<Snapshot>): void {
    this.outbox.settleAll(refuse("closed"), refuse("unanswered"));
    this.goDown({ ...change, pending: [] });
  }

  private change(change: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    for (const subscriber of this.subscribers) subscriber();
  }
}
