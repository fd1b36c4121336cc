// The course of the auction: a lot is turned up, called and sold, until the tiles run out.
import type { GameTime } from "../../../core/clocks.ts";
import { andThen } from "../../../core/game.ts";
import { changeNth, nth } from "../../../core/lists.ts";
import { isAbsent, type Seat } from "../../../core/participants.ts";
import { changed, withTable } from "../model/change.ts";
import { sorted, without } from "../model/letters.ts";
import { openingLength } from "../model/rule-set.ts";
import type { Between, Change, Lot, State, Table } from "../model/state.ts";
import { lastRestart } from "../model/timetable.ts";
import { beginWords } from "../words/words-phase.ts";
import { buyer } from "./bidding.ts";
import { arePursesEmpty, clockTurnsUp, isInContention, nextCall, priorityOrder } from "./lot.ts";

/** Turns up the next lot, or closes the auction when there is none or nobody could pay for it. */
export function turnUp(state: State, between: Between, at: GameTime): Change {
  if (state.deck === "" || arePursesEmpty(state.table)) return dealOut(state, at);
  const { rules, options, bidders, marker, unsold } = state.table;
  const tiles = sorted(state.deck.slice(0, options.lotSize));
  // The opening does not run while the last sale is still on the screens, or commissions are being read.
  const reading = options.commissions && between.next === 1 ? rules.commissions.readingTime : 0;
  const opens = Math.max(at, between.since + rules.showSale + reading);
  const restarts = lastRestart(state.table, at);
  const phase: Lot = {
    name: "lot",
    id: between.next,
    tiles,
    priority: priorityOrder(bidders, marker),
    leader: null,
    price: null,
    bids: bidders.map(() => null),
    call: "open",
    since: at,
    openingEnds:
      options.clock === "none"
        ? null
        : opens + openingLength(rules, options.clock, tiles.length, options.bidding),
    held: false,
    ...(restarts !== null && { lastRestart: restarts }),
  };
  const drawn = { ...state, deck: state.deck.slice(tiles.length) };
  const table = { phase, unsold: without(unsold, tiles), marker: (marker + 1) % bidders.length };
  return changed(withTable(drawn, table), { type: "lot", tiles });
}

export function makeCall(state: State, lot: Lot, at: GameTime): Change {
  const call = nextCall(lot);
  if (call === "sold") return sell(state, lot, at);
  const phase = { ...lot, call, since: at, openingEnds: lot.openingEnds ?? at };
  return changed(withTable(state, { phase }), { type: "call", call });
}

function sell(state: State, lot: Lot, at: GameTime): Change {
  const { seat, price } = buyer(state, lot);
  const { tokens, tiles } = nth(state.table.bidders, seat);
  const sale = { tiles: lot.tiles, seat, price };
  const sold = withTable(forgetMaxima(state), {
    bidders: changeNth(state.table.bidders, seat, {
      tokens: tokens - price,
      tiles: sorted(tiles + lot.tiles),
    }),
    sales: [...state.table.sales, sale],
    phase: { name: "between", next: lot.id + 1, since: at, canUndo: true },
  });
  return changed(sold, { type: "sold", ...sale });
}

function forgetMaxima(state: State): State {
  return {
    ...state,
    hands: state.hands.map((hand) => (hand.maximum === null ? hand : { ...hand, maximum: null })),
  };
}

/** Where the marker was before the latest lot was turned up. */
function markerBefore({ marker, bidders }: Table): Seat {
  return (marker || bidders.length) - 1;
}

/** Gives the tokens back, and puts the tiles on top of the deck to be sold as a new lot. */
export function undoSale(state: State, between: Between, at: GameTime): Change {
  const { rules, sales, bidders, unsold, marker } = state.table;
  const sale = nth(sales, sales.length - 1);
  const { tokens, tiles } = nth(bidders, sale.seat);
  const undone = withTable(
    { ...state, deck: sale.tiles + state.deck },
    {
      bidders: changeNth(bidders, sale.seat, {
        tokens: tokens + sale.price,
        tiles: without(tiles, sale.tiles),
      }),
      sales: sales.slice(0, -1),
      unsold: sorted(unsold + sale.tiles),
      marker: rules.corrections ? markerBefore(state.table) : marker,
      phase: { ...between, since: at, canUndo: false },
    },
  );
  return changed(undone, { type: "undone", ...sale });
}

/** Ends the auction now. A bid cannot be taken back, so a lot that has one is sold first. */
export function endAuction(state: State, at: GameTime): Change {
  const { phase } = state.table;
  if (phase.name !== "lot") return dealOut(state, at);
  if (state.hands.some(({ maximum }) => maximum !== null) || phase.leader !== null) {
    return andThen(sell(state, phase, at), (sold) => dealOut(sold, at));
  }
  const putBack = { ...state, deck: phase.tiles + state.deck };
  return dealOut(withTable(putBack, { marker: markerBefore(state.table) }), at);
}

/** Hands the unsold tiles out by priority, one at a time, for nothing. */
function dealOut(state: State, at: GameTime): Change {
  if (state.deck === "") return beginWords(state, at);
  let { bidders, marker } = state.table;
  for (const tile of state.deck) {
    const seat = nth(priorityOrder(bidders, marker), 0);
    bidders = changeNth(bidders, seat, { tiles: sorted(nth(bidders, seat).tiles + tile) });
    marker = (marker + 1) % bidders.length;
  }
  const tiles = bidders.map((bidder, seat) => without(bidder.tiles, nth(state.table.bidders, seat).tiles));
  const dealt = withTable({ ...state, deck: "" }, { bidders, marker, unsold: "" });
  return andThen(changed(dealt, { type: "dealt", tiles }), (next) => beginWords(next, at));
}

/** The auction's next automatic step, or null if it is waiting for somebody. */
export function auctionMovesOn(state: State, at: GameTime): Change | null {
  const { table } = state;
  const { phase } = table;
  if (phase.name === "lot") {
    const contested = table.bidders.some((_, seat) => isInContention(table, phase, seat, at));
    return contested || isDeserted(state) || awaitsVoices(state) ? null : sell(state, phase, at);
  }
  if (phase.name !== "between") return null;
  const mayUndo = table.rules.corrections && table.desk === "neutral" && phase.canUndo;
  if (arePursesEmpty(table) && !mayUndo) return dealOut(state, at);
  const waitsForDesk = table.desk === "neutral" || (!clockTurnsUp(table) && state.deck !== "");
  return waitsForDesk ? null : turnUp(state, phase, at);
}

/** With every bidder away, lots wait for the clock. Otherwise they would all be sold at once. */
function isDeserted({ table }: State): boolean {
  return table.bidders.every(({ presence }) => isAbsent(presence));
}

/** People who call their bids aloud put their phones away, so being offline is not a pass. */
function awaitsVoices({ table }: State): boolean {
  if (table.options.bidding !== "spoken" || table.desk !== "neutral") return false;
  return table.bidders.some(({ presence }) => presence === "away");
}
