// The peers' rules: the part of Letter Auction that the script uses, changing its state in place, as
// both boardgame.io and Colyseus advise. It has no clocks, hands, maxima or ties.
import { BIDDERS, LOTS, type Move, movesShown, TOKENS } from "./script.ts";

const NOBODY = -1;
const PASS = -2;

interface List<Item> extends Iterable<Item> {
  [index: number]: Item;
  readonly length: number;
  push(item: Item): unknown;
}

export interface Sale {
  tiles: string;
  seat: number;
  price: number;
}

export interface Lot {
  id: number;
  tiles: string;
  priority: List<number>;
  leader: number;
  price: number;
  bids: List<number>;
  call: string;
  since: number;
}

export interface Toy {
  bidders: List<{ presence: string; tokens: number; tiles: string }>;
  unsold: string;
  marker: number;
  sales: List<Sale>;
  lot: Lot;
}

const SEATS = Array.from({ length: BIDDERS }, (_, seat) => seat);
const sorted = (tiles: string): string => [...tiles].sort().join("");
const started = Date.now();

export function newDeck(): string {
  return Array.from({ length: LOTS }, (_, at) => String.fromCharCode(65 + ((at * 7) % 26))).join("");
}

export function newToy(deck: string): Toy {
  const toy: Toy = {
    bidders: SEATS.map(() => ({ presence: "here", tokens: TOKENS, tiles: "" })),
    unsold: sorted(deck),
    marker: 0,
    sales: [],
    lot: { id: 0, tiles: "", priority: [], leader: NOBODY, price: 0, bids: [], call: "open", since: 0 },
  };
  turnUp(toy, deck);
  return toy;
}

function turnUp(toy: Toy, deck: string): void {
  const { lot } = toy;
  lot.tiles = deck.charAt(lot.id++);
  lot.leader = NOBODY;
  lot.price = 0;
  for (const seat of SEATS) {
    lot.priority[seat] = (toy.marker + seat) % BIDDERS;
    lot.bids[seat] = NOBODY;
  }
  toy.unsold = toy.unsold.replace(lot.tiles, "");
  toy.marker = (toy.marker + 1) % BIDDERS;
}

function passes(lot: Lot): number {
  return SEATS.filter((seat) => lot.bids[seat] === PASS).length;
}

/** False if the move is refused. `keep` turns a sale into whatever the state holds. */
export function play(toy: Toy, deck: string, seat: number, move: Move, keep = (sale: Sale) => sale): boolean {
  const { lot } = toy;
  const bidder = toy.bidders[seat];
  if (!bidder || move.lot !== lot.id || seat === lot.leader) return false;
  if (move.type === "bid") {
    if (!Number.isInteger(move.amount) || move.amount <= lot.price || move.amount > bidder.tokens)
      return false;
    lot.leader = seat;
    lot.price = move.amount;
    lot.bids[seat] = move.amount;
    lot.since = Date.now() - started;
    return true;
  }
  lot.bids[seat] = PASS;
  const buyer = toy.bidders[lot.leader];
  if (!buyer || passes(lot) < BIDDERS - 1) return true;
  buyer.tokens -= lot.price;
  buyer.tiles = sorted(buyer.tiles + lot.tiles);
  toy.sales.push(keep({ tiles: lot.tiles, seat: lot.leader, price: lot.price }));
  turnUp(toy, deck);
  return true;
}

export function movesIn({ sales, lot }: Toy): number {
  return movesShown(sales.length, lot.price, passes(lot));
}
