import type { Client } from "./client.ts";
import { LOTS, MOVES_A_LOT, nextMove } from "./script.ts";

export interface Played {
  readonly isBid: boolean;
  /** From sending the move until the last client showed it. */
  readonly ms: number;
  /** Read by one client, on average. */
  readonly bytes: number;
}

/** A room's clients, playing the script a move at a time. */
export class Table<Person extends Client = Client> {
  private readonly behind = new Set<Client>();
  private allShown = (): void => {};

  constructor(
    readonly people: readonly Person[],
    public made = 0,
  ) {
    for (const person of people) {
      person.onShown = (moves) => {
        if (moves > this.made) throw new Error(`A client shows ${moves} moves, of ${this.made} made.`);
        if (moves === this.made && this.behind.delete(person) && this.behind.size === 0) this.allShown();
      };
    }
  }

  /** Resolves only when every client's own copy of the table shows the move. */
  play(): Promise<Played> {
    if (this.made >= LOTS * MOVES_A_LOT) throw new Error("The auction is over.");
    const { seat, move } = nextMove(this.made++);
    for (const person of this.people) this.behind.add(person);
    const read = this.bytesRead();
    return new Promise((resolve) => {
      const sent = performance.now();
      this.allShown = () => {
        const ms = performance.now() - sent;
        resolve({ isBid: move.type === "bid", ms, bytes: (this.bytesRead() - read) / this.people.length });
      };
      this.people[seat]?.move(move);
    });
  }

  /** Stops or starts the room's clocks, if it has any. */
  async pause(_paused: boolean): Promise<void> {}

  close(): void {
    for (const person of this.people) person.close();
  }

  private bytesRead(): number {
    return this.people.reduce((sum, person) => sum + person.bytesRead, 0);
  }
}
