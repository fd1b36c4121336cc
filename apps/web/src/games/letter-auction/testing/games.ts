// Fixed states for the gallery and for tests, made by running the real rules.

import { type Actor, nth, ruleSetOf, sum, times } from "@going-once/rules";
import type { Desk } from "@going-once/rules/letter-auction";
import {
  letterAuction,
  type Move,
  type Options,
  type State,
  sorted,
  type Table,
} from "@going-once/rules/letter-auction";

const COMMISSIONS = ["TIDE RADIO SAILOR", "NOTE TRAIN ORANGE", "LION STONE DINNER", "ROAD EAGLE TOMATO"];

export function opened(bidders: number, desk: Desk, chosen: Partial<Options> = {}): State {
  const seats = times(bidders, () => "here" as const);
  const options = letterAuction.resolve(chosen, bidders);
  const commissions = times(bidders, (seat) => nth(COMMISSIONS, seat % COMMISSIONS.length).split(" "));
  return letterAuction.setup(
    options,
    { seats, roles: desk === "clock" ? {} : { auctioneer: desk } },
    "gallery",
    ruleSetOf(letterAuction, options),
    options.commissions ? { commissions } : null,
  );
}

/** Every word counts as listed, except one that is put to the table. */
export function after(state: State, ...moves: readonly (readonly [Actor, Move])[]): State {
  return moves.reduce((before, [by, move]) => {
    const outcome = letterAuction.apply(before, {
      kind: "move",
      at: 0,
      by,
      move,
      listed: move.type !== "appeal",
    });
    if (!outcome.ok) throw new Error(`${JSON.stringify(move)}: ${outcome.key}`);
    return outcome.value.state;
  }, state);
}

/** The guided game after so many lots. The learner buys the first three, unless `bought` names others. */
export function guided(lots: number, bought: readonly number[] = [1, 2, 3]): State {
  let state = opened(2, "clock", { guided: true });
  for (let lot = 1; lot <= lots; lot++) {
    const buyer = bought.includes(lot) ? 0 : 1;
    state = after(state, [buyer, { type: "bid", lot, amount: 12 }], [1 - buyer, { type: "pass", lot }]);
  }
  return state;
}

function turnedUp(state: State): State {
  const { phase, desk } = state.table;
  if (phase.name !== "between") return state;
  return after(state, [typeof desk === "number" ? desk : "auctioneer", { type: "turn-up", lot: phase.next }]);
}

/** Sells so many lots, each to the bidder with priority, who bids a token for every other one. */
export function sold(start: State, lots: number): State {
  let state = turnedUp(start);
  for (;;) {
    const { phase, sales, bidders } = state.table;
    if (phase.name !== "lot" || sales.length >= lots) return state;
    const seat = nth(phase.priority, phase.bids.filter((stance) => stance !== null).length);
    const bids = seat === phase.priority[0] && phase.id % 2 === 0 && nth(bidders, seat).tokens > 1;
    const move: Move = bids ? { type: "bid", lot: phase.id, amount: 1 } : { type: "pass", lot: phase.id };
    state = turnedUp(after(state, [seat, move]));
  }
}

/** A class's game in Spanish, whose teacher's words are long and short. */
export function lesson(): State {
  const options = letterAuction.resolve(
    {
      language: "es",
      commissions: true,
      lessonWords: true,
      tiles: 48,
      lotSize: 2,
      tokens: 100,
      tokensPerPoint: 10,
      minutes: 20,
    },
    4,
  );
  const commissions = [
    ["ESTERNOCLEIDOMASTOIDEO"],
    ["AÑO", "CUMPLEAÑOS"],
    ["NIÑA", "MONTAÑA"],
    ["YO", "SUEÑO", "PIÑA"],
  ];
  const words = commissions.flat();
  return letterAuction.setup(
    options,
    { seats: times(4, () => "here" as const), roles: {} },
    "gallery",
    ruleSetOf(letterAuction, options),
    { commissions, lesson: { words, tiles: words.join("") } },
  );
}

/** Words, then "+" and the tiles left over. */
const RACKS = [
  "SAILOR TIDE OX +EE",
  "AUCTIONEERS NOTE +Q",
  "STONE LION DO +DINE",
  "EAGLE ROAD ZOO +MT",
  "RADIO GAVEL +SAR",
  "TRAIN WAX +ORANE",
  "DINNER UP +V",
  "+TOMAT",
];

/** A Party game at its tally. Each seat bought its rack three tiles at a time. */
export function ended(bidders: number, racks: readonly string[] = RACKS): State {
  const start = opened(bidders, "clock", { commissions: true, tokens: 100, tokensPerPoint: 10, tiles: 100 });
  const plans = times(bidders, (seat) => nth(racks, seat % racks.length));
  const tilesOf = (seat: number): string => nth(plans, seat).replace(/[ +]/g, "");
  const sales = plans.flatMap((_, seat) =>
    (tilesOf(seat).match(/.{1,3}/g) ?? []).map((tiles, lot) => ({
      tiles: sorted(tiles),
      seat,
      price: 6 + ((seat * 5 + lot * 7) % 13),
    })),
  );
  const table: Table = {
    ...start.table,
    unsold: "",
    sales,
    bidders: plans.map((_, seat) => ({
      presence: "here",
      tiles: sorted(tilesOf(seat)),
      tokens: 100 - sum(sales.map((sale) => (sale.seat === seat ? sale.price : 0))),
    })),
    phase: { name: "words", since: 0, until: null, timeCalled: false, done: plans.map(() => false) },
  };
  const moves = plans.flatMap((plan, seat): (readonly [Actor, Move])[] => [
    ...plan
      .split(" ")
      .flatMap((word) => (word.startsWith("+") ? [] : [[seat, { type: "word", word }] as const])),
    [seat, { type: "done", done: true }],
  ]);
  return after({ ...start, deck: "", table }, ...moves);
}
