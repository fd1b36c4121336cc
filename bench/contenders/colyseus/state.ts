import { schema } from "@colyseus/schema";

export const BidderState = schema({ presence: "string", tokens: "uint16", tiles: "string" });
export const SaleState = schema({ tiles: "string", seat: "uint8", price: "uint16" });
export const LotState = schema({
  id: "uint16",
  tiles: "string",
  priority: { array: "uint8" },
  leader: "int8",
  price: "uint16",
  bids: { array: "int16" },
  call: "string",
  since: "uint32",
});
export const AuctionState = schema({
  bidders: { array: BidderState },
  unsold: "string",
  marker: "uint8",
  sales: { array: SaleState },
  lot: LotState,
});
