// Plain Colyseus: Schema state, every setting at its default, and nothing stored.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Move } from "../../auction/script.ts";
import { newDeck, newToy, play, type Sale } from "../../auction/toy.ts";
import { AuctionState, BidderState, LotState, SaleState } from "./state.ts";

const keep = (sale: Sale): Sale => new SaleState().assign(sale);

class AuctionRoom extends Room {
  override state = new AuctionState();
  private readonly deck = newDeck();
  private readonly seats = new Map<string, number>();

  override onCreate(): void {
    const { bidders, lot, unsold, marker } = newToy(this.deck);
    const { priority, bids, ...fields } = lot;
    this.state.assign({ unsold, marker, lot: new LotState().assign(fields) });
    this.state.lot.priority.push(...priority);
    this.state.lot.bids.push(...bids);
    for (const bidder of bidders) this.state.bidders.push(new BidderState().assign(bidder));
    this.onMessage("move", ({ sessionId }, move: Move) =>
      play(this.state, this.deck, this.seats.get(sessionId) ?? -1, move, keep),
    );
  }

  override onJoin({ sessionId }: Client): void {
    this.seats.set(sessionId, this.seats.size);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("auction", AuctionRoom);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
