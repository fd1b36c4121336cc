// What boardgame.io's own client says and hears: its lobby's routes, then Socket.IO over a WebSocket.
import { applyPatch } from "rfc6902";
import { Client, post, seatAll } from "../../auction/client.ts";
import { BIDDERS, type Move } from "../../auction/script.ts";
import { Table } from "../../auction/table.ts";
import { movesIn, type Toy } from "../../auction/toy.ts";
import { type Contender, compiled } from "../process.ts";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/auction,", "42/auction,"];

interface Player {
  readonly playerID: string;
  readonly playerCredentials: string;
}

class BoardgameClient extends Client {
  private state: { G: Toy; _stateID: number } | null = null;

  constructor(
    url: string,
    private readonly matchID: string,
    private readonly player: Player | null,
  ) {
    super(`${url}socket.io/?EIO=4&transport=websocket`);
  }

  move(move: Move): void {
    const { playerID, playerCredentials: credentials } = this.player ?? {};
    const action = { type: "MAKE_MOVE", payload: { type: move.type, args: [move], playerID, credentials } };
    this.emit("update", action, this.state?._stateID, this.matchID, playerID);
  }

  protected receive(data: Buffer): void {
    const text = data.toString();
    if (text.startsWith(EVENT)) this.hear(text.slice(EVENT.length));
    else if (text.startsWith(OPEN)) this.socket.send(CONNECT);
    else if (text === PING) this.socket.send(PONG);
    else if (text.startsWith(CONNECT))
      this.emit("sync", this.matchID, this.player?.playerID, this.player?.playerCredentials, BIDDERS);
  }

  private hear(json: string): void {
    const [event, , ...args] = JSON.parse(json);
    if (event === "sync") {
      this.state = args[0].state;
      this.markReady();
    }
    if (event === "update") this.state = args[0];
    if (event === "patch") applyPatch(this.state, args[2]);
    if (this.state) this.onShown(movesIn(this.state.G));
  }

  private emit(...event: unknown[]): void {
    this.socket.send(EVENT + JSON.stringify(event));
  }
}

export function boardgame(mode: "whole" | "delta"): Contender {
  return {
    name: mode === "delta" ? "boardgame.io-delta" : "boardgame.io",
    command: () => [compiled(new URL("./server.ts", import.meta.url)), mode],
    async open(url, spectators) {
      const lobby = `${url}games/auction`;
      const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, { numPlayers: BIDDERS });
      const join = (seat: number): Promise<Player> =>
        post(`${lobby}/${matchID}/join`, { playerName: `Person ${seat}` });
      const connect = async (seat: number): Promise<Client> =>
        new BoardgameClient(url, matchID, seat < BIDDERS ? await join(seat) : null);
      return new Table(await seatAll(BIDDERS + spectators, connect));
    },
  };
}
