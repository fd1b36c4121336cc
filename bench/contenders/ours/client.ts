// The built server, by its own command line, and a client that speaks its wire protocol.
import { fileURLToPath } from "node:url";
import { unpack } from "msgpackr";
import {
  applyPatch,
  type ServerMessages,
  type Update,
  type Welcome,
} from "../../../packages/protocol/src/index.ts";
import type { CrowdMove } from "../../../packages/rules/src/crowd/index.ts";
import type { Table as GameTable } from "../../../packages/rules/src/games/letter-auction/index.ts";
import type { Command } from "../../../packages/rules/src/room/index.ts";
import { Client, post, seatAll } from "../../auction/client.ts";
import { BIDDERS, LOTS, type Move, movesShown, TOKENS } from "../../auction/script.ts";
import { Table } from "../../auction/table.ts";
import { FRAME, frameOf, messageIn, type Reservation, socketUrl } from "../colyseus/wire.ts";
import type { Contender } from "../process.ts";

const MAIN = fileURLToPath(new URL("../../../dist/server/main.js", import.meta.url));
const RATE_LIMITS = ["commands-per-second", "commands-burst", "new-rooms-per-minute", "joins-per-minute"];

/** What a device keeps, to come back with. */
export interface Key {
  readonly code: string;
  readonly token: string;
}

export class OurClient extends Client {
  table: GameTable | null = null;
  match = 1;
  /** Whether the roster has ever shown anybody as away. Only a roster of patches is read. */
  hasSeenAway = false;
  private sent = 0;
  private answered = (): void => {};

  constructor(
    url: string,
    readonly key: Key,
  ) {
    super(url);
  }

  /** How many of the script's moves its table shows. */
  get shown(): number {
    if (!this.table) return 0;
    const { sales, phase } = this.table;
    const { price, bids } = phase.name === "lot" ? phase : { price: 0, bids: [] };
    return movesShown(sales.length, price ?? 0, bids.filter((bid) => bid === "pass").length);
  }

  move(move: Move): void {
    this.send("command", { n: ++this.sent, command: { type: "move", match: this.match, move } });
  }

  /** Resolves when the command is accepted. */
  command(command: Command): Promise<void> {
    this.send("command", { n: ++this.sent, command });
    return this.answer();
  }

  /** Resolves when a spectator's move is accepted. */
  playAlong(move: CrowdMove): Promise<void> {
    this.send("crowd", { id: 1, match: this.match, move });
    return this.answer();
  }

  override ping(): void {
    this.send("ping", { sent: performance.now() });
  }

  protected receive(frame: Buffer): void {
    if (frame[0] === FRAME.join) this.socket.send(Buffer.of(FRAME.join));
    if (frame[0] !== FRAME.data) return;
    const { type, body } = messageIn(frame);
    if (type === "u") this.update(unpack(body));
    if (type === "reply") this.reply(unpack(body));
    if (type === "people") this.hasSeenAway ||= JSON.stringify(unpack(body)).includes('"away":true');
    if (type !== "welcome") return;
    const { view, lastCommand } = unpack(body) as Welcome;
    this.table = view.table as GameTable | null;
    this.sent = lastCommand;
    this.markReady();
  }

  private answer(): Promise<void> {
    return new Promise((resolve) => {
      this.answered = resolve;
    });
  }

  private reply({ result }: ServerMessages["reply"]): void {
    if (!result.ok) throw new Error(`The server refused a spectator's move: ${result.message}`);
    this.answered();
  }

  private update([patch, , answers]: Update): void {
    this.table = applyPatch(this.table, patch);
    for (const answer of answers ?? []) {
      if (typeof answer !== "number") throw new Error(`The server refused a command: ${answer.message}`);
      this.answered();
    }
    if (this.table) this.onShown(this.shown);
  }

  private send(type: string, message: object): void {
    this.socket.send(frameOf(FRAME.bytes, type, Buffer.from(JSON.stringify(message))));
  }
}

/** The page asks for the short roster. Released clients take the whole one from Colyseus's state. */
export async function connect(url: string, key: Key, shortRoster = true): Promise<OurClient> {
  const { reservation } = await post<{ reservation: Reservation }>(
    `${url}api/rooms/${key.code}/connections`,
    {
      token: key.token,
      ...(shortRoster && { roster: "short" }),
    },
  );
  return new OurClient(socketUrl(url, reservation), key);
}

/** A room with everyone connected, and the clock as its auctioneer. The first person is its host. */
export async function openLobby(
  url: string,
  spectators: number,
  changes: object = {},
  shortRoster = true,
): Promise<OurClient[]> {
  const game = "letter-auction";
  const host = await post<{ code: string; token: string }>(`${url}api/rooms`, { game, name: "Host" });
  const room = `${url}api/rooms/${host.code}`;
  const people = await seatAll(BIDDERS + spectators, async (index) => {
    const guest = { name: `Guest ${index}`, wish: index < BIDDERS ? "play" : "watch" };
    const { token } = index === 0 ? host : await post<{ token: string }>(`${room}/people`, guest);
    return connect(url, { code: host.code, token }, shortRoster);
  });
  // On the relaxed clock, three passes at two seconds each come before "sold".
  const options = { tiles: LOTS, tokens: TOKENS, clock: "relaxed", ...changes };
  await people[0]?.command({ type: "role", role: "auctioneer", to: null });
  await people[0]?.command({ type: "options", game, changes: options });
  return people;
}

export async function startGame(people: readonly OurClient[], match = 1): Promise<void> {
  for (const person of people) person.match = match;
  await people[0]?.command({ type: "start", match });
}

export class OurTable extends Table<OurClient> {
  override async pause(paused: boolean): Promise<void> {
    await this.people[0]?.command({ type: "pause", match: 1, paused });
  }
}

export const ours: Contender<OurClient> = {
  name: "ours",
  command(folder) {
    const limits = RATE_LIMITS.map((name) => `${name}=1000000`).join();
    const url = process.env.BENCH_DATABASE_URL;
    const database = url ? ["--database-url", url] : ["--data", folder];
    return [MAIN, "--host", "127.0.0.1", "--port", "0", "--limit", limits, ...database];
  },
  async open(url, spectators) {
    const people = await openLobby(url, spectators);
    await startGame(people);
    return new OurTable(people);
  },
};
