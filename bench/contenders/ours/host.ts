// The host of a Letter Auction among bots, who plays no part. It uses the page's own client.
import { Api, type Seen, Session } from "../../../packages/client/src/index.ts";
import type { Table } from "../../../packages/rules/src/games/letter-auction/index.ts";
import type { BotLevel, Result } from "../../../packages/rules/src/index.ts";
import type { Command } from "../../../packages/rules/src/room/index.ts";
import type { ListMode } from "../../../packages/words/src/index.ts";

const GAME = "letter-auction";
const PATIENT = { silence: 60_000, opening: 60_000 };

async function accepted<Value>(asking: Promise<Result<Value>>): Promise<Value> {
  const result = await asking;
  if (!result.ok) throw new Error(`The server refused: ${result.key}`);
  return result.value;
}

export class Host {
  private readonly session: Session;

  static async open(url: string, bots: readonly BotLevel[], changes: Record<string, unknown>): Promise<Host> {
    const api = new Api(url);
    const { code, token } = await accepted(api.openRoom({ game: GAME, name: "Host" }));
    const host = new Host(api, code, token);
    const { you } = await host.until(() => true);
    await host.send({ type: "wish", person: you, wish: "watch" });
    for (const level of bots) await host.send({ type: "add-bot", level });
    await host.send({ type: "options", game: GAME, changes });
    return host;
  }

  private constructor(
    private api: Api,
    private readonly code: string,
    private readonly token: string,
  ) {
    this.session = new Session({ api, code, token, timing: PATIENT });
    this.session.open();
  }

  upload(text: string, mode: ListMode): Promise<unknown> {
    const query = { mode, name: "List", preview: false };
    return accepted(this.api.putWordList(this.code, this.token, new Blob([text]), query));
  }

  /** Has another server load the room. */
  reserveOn(url: string): Promise<unknown> {
    this.api = new Api(url);
    return accepted(this.api.connect(this.code, this.token));
  }

  /** Lots can go unbid for while a long list's vocabularies are built, so this may take more than one game. */
  async playUntilFirstBid(): Promise<void> {
    const match = await this.start();
    const { room } = await this.until(({ table }) => {
      const { phase } = table as Table;
      return phase.name === "tally" || (phase.name === "lot" && phase.price !== null);
    });
    return room.phase === "tally" ? this.playUntilFirstBid() : this.send({ type: "end", match });
  }

  /** Gives the id of its review. */
  async playGame(): Promise<string> {
    await this.start();
    return this.review();
  }

  /** Ends a game with all its tiles in racks. Gives the id of its review. */
  async dealEverything(): Promise<string> {
    const { you, room } = await this.until(() => true);
    if (room.next.roles.auctioneer?.holder !== you)
      await this.send({ type: "role", role: "auctioneer", to: you });
    const match = await this.start();
    await this.send({ type: "move", match, move: { type: "end-auction" } });
    await this.send({ type: "end", match });
    return this.review();
  }

  /** How many moves a finished game's seats made. */
  async movesIn(id: string): Promise<number> {
    const { inputs } = (await accepted(this.api.game(id))) as { inputs: { kind: string }[] };
    return inputs.filter(({ kind }) => kind === "move").length;
  }

  close(): void {
    this.session.close();
  }

  private async start(): Promise<number> {
    const match = (await this.until(() => true)).room.next.number;
    await this.send({ type: "start", match });
    return match;
  }

  private async review(): Promise<string> {
    return (await this.until(({ room }) => room.phase === "tally")).room.match?.review ?? "";
  }

  private send(command: Command): Promise<void> {
    return accepted(this.session.send(command));
  }

  private until(isSo: (seen: Seen) => boolean): Promise<Seen> {
    return new Promise((resolve) => {
      const check = (): void => {
        const { seen } = this.session.snapshot;
        if (!seen || !isSo(seen)) return;
        stop();
        resolve(seen);
      };
      const stop = this.session.subscribe(check);
      check();
    });
  }
}
