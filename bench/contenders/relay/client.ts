import { Client, seatAll } from "../../auction/client.ts";
import { BIDDERS, type Move } from "../../auction/script.ts";
import { Table } from "../../auction/table.ts";
import { movesIn, newDeck, newToy, play } from "../../auction/toy.ts";
import { type Contender, compiled } from "../process.ts";

const DECK = newDeck();

/** The relay knows no rules, so each client plays the moves on a table of its own. */
class RelayClient extends Client {
  private readonly toy = newToy(DECK);

  constructor(
    url: string,
    private readonly seat: number,
  ) {
    super(url);
    this.socket.once("open", this.markReady);
  }

  move(move: Move): void {
    this.socket.send(JSON.stringify({ seat: this.seat, ...move }));
  }

  override ping(): void {
    this.socket.send(`?${performance.now()}`);
  }

  protected receive(data: Buffer): void {
    if (data.toString("latin1", 0, 1) === "?") return;
    const move: Move & { seat: number } = JSON.parse(data.toString());
    play(this.toy, DECK, move.seat, move);
    this.onShown(movesIn(this.toy));
  }
}

let rooms = 0;

export const relay: Contender = {
  name: "ws",
  command: () => [compiled(new URL("./server.ts", import.meta.url))],
  async open(url, spectators) {
    const room = `${url}${rooms++}`;
    return new Table(await seatAll(BIDDERS + spectators, (seat) => new RelayClient(room, seat)));
  },
};
