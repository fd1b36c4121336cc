import { Decoder } from "@colyseus/schema";
import { pack } from "msgpackr";
import { Client, post, seatAll } from "../../auction/client.ts";
import { BIDDERS, type Move } from "../../auction/script.ts";
import { Table } from "../../auction/table.ts";
import { movesIn } from "../../auction/toy.ts";
import { type Contender, compiled } from "../process.ts";
import { AuctionState } from "./state.ts";
import { FRAME, frameOf, type Reservation, socketUrl } from "./wire.ts";

class ColyseusClient extends Client {
  private readonly decoder = new Decoder(new AuctionState());

  move(move: Move): void {
    this.socket.send(frameOf(FRAME.data, "move", pack(move)));
  }

  protected receive(frame: Buffer): void {
    if (frame[0] === FRAME.join) this.socket.send(Buffer.of(FRAME.join));
    if (frame[0] !== FRAME.state && frame[0] !== FRAME.patch) return;
    this.decoder.decode(frame, { offset: 1 });
    if (frame[0] === FRAME.state) this.markReady();
    this.onShown(movesIn(this.decoder.state));
  }
}

export const colyseus: Contender = {
  name: "colyseus-schema",
  command: () => [compiled(new URL("./server.ts", import.meta.url))],
  async open(url, spectators) {
    const first = await post<Reservation>(`${url}matchmake/create/auction`, {});
    const connect = async (seat: number): Promise<Client> => {
      const reservation: Reservation =
        seat === 0 ? first : await post(`${url}matchmake/joinById/${first.room.roomId}`, {});
      return new ColyseusClient(socketUrl(url, reservation));
    };
    return new Table(await seatAll(BIDDERS + spectators, connect));
  },
};
