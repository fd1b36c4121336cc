// What is worth a remark. It is worked out from the public table and events alone, so it cannot leak a secret.
import { indexesOfMost, nth, type Seat, sum } from "@going-once/rules";
import { type Event, lotCount, type Sale, type Table } from "@going-once/rules/letter-auction";
import { nameOf } from "../../shared/names.ts";
import type { Occasion } from "../../shared/show/remarks.ts";
import { copies } from "../copies.ts";
import type { Players } from "../props.ts";
import type { Kind } from "./lines.ts";

type Found = Occasion<Kind>;
type Maybe = Found | false;

/** The table before a batch of events and after it, and who has bid on the lot so far, in order. */
export interface Moment {
  readonly before: Table;
  readonly table: Table;
  readonly bidders: readonly Seat[];
  readonly players: Players;
}

/** Prices mean little until there have been this many. */
const FEWEST_SALES = 3;
const WAR_BIDS = 3;
const HOARD = 4;
const STREAK = 3;

const happened = (all: readonly Maybe[]): Found[] => all.filter((each) => each !== false);

function onSale({ tiles, seat, price }: Sale, { before, table, players }: Moment): Maybe[] {
  const name = nameOf(players, seat);
  const earlier = before.sales;
  const prices = earlier.map((sale) => sale.price);
  const hasPrices = earlier.length >= FEWEST_SALES;
  const usual = (tiles.length * sum(prices)) / sum(earlier.map((sale) => sale.tiles.length));
  const had = nth(before.bidders, seat);
  const has = nth(table.bidders, seat);
  const hoarded = [...tiles].find(
    (each) => copies(had.tiles, each) < HOARD && copies(had.tiles + tiles, each) >= HOARD,
  );
  const lotsSince = earlier.length - 1 - earlier.findLastIndex((sale) => sale.seat === seat);
  const run = earlier.length - earlier.findLastIndex((sale) => sale.seat !== seat);
  return [
    price > 0 && has.tokens === 0 && { kind: "broke", name },
    hasPrices && price > Math.max(2, ...prices) && { kind: "record", name, amount: price },
    hoarded !== undefined && { kind: "hoard", name, letter: hoarded },
    price > 0 && lotsSince > players.length + 1 && { kind: "comeback", name, amount: lotsSince },
    hasPrices &&
      usual >= 3 &&
      price <= usual / 3 && { kind: price > 0 ? "steal" : "gift", name, amount: price },
    run === STREAK && { kind: "streak", name },
    earlier.length === 0 && { kind: "firstSale", name },
  ];
}

function onBid(seat: Seat, amount: number, { before, table, bidders, players }: Moment): Maybe[] {
  const name = nameOf(players, seat);
  const was = before.phase.name === "lot" ? before.phase : null;
  const rival = was?.leader ?? seat;
  const isWar = rival !== seat && bidders.filter((each) => each === seat).length === WAR_BIDS;
  return [
    isWar && { kind: "war", name, rival: nameOf(players, rival) },
    amount > 2 && amount === nth(table.bidders, seat).tokens && { kind: "allIn", name },
    was?.call === "twice" && { kind: "lateBid", name },
  ];
}

function onLot(tiles: string, { table: { rules, options, sales, unsold } }: Moment): Maybe[] {
  const lots = lotCount(options);
  const rare = [...tiles].find((letter) => copies(rules.deck, letter) === 1);
  const lastVowel = [...tiles].find((letter) => rules.vowels.includes(letter) && !unsold.includes(letter));
  const vowels = [...tiles].filter((letter) => rules.vowels.includes(letter)).length;
  return [
    sales.length === 0 && { kind: "opening" },
    unsold === "" && { kind: "lastLot" },
    lastVowel !== undefined && unsold !== "" && { kind: "lastCopy", letter: lastVowel },
    rare !== undefined && { kind: "rare", letter: rare },
    tiles.length > 2 && vowels === tiles.length && { kind: "vowels" },
    tiles.length > 2 && vowels === 0 && { kind: "consonants" },
    lots > 9 && sales.length === Math.floor(lots / 2) && { kind: "halfway" },
  ];
}

function onDone(seat: Seat, { table: { phase, bidders }, players }: Moment): Maybe[] {
  if (phase.name !== "words" || nth(players, seat).bot) return [];
  const people = [...players.keys()].filter(
    (each) => !nth(players, each).bot && nth(bidders, each).presence !== "empty",
  );
  const [last, ...others] = people.filter((each) => !phase.done[each]);
  return [
    last !== undefined && others.length === 0 && { kind: "lastToFinish", name: nameOf(players, last) },
    people.filter((each) => phase.done[each]).length === 1 && {
      kind: "firstDone",
      name: nameOf(players, seat),
    },
  ];
}

function onEvent(event: Event, moment: Moment): Maybe[] {
  const { players } = moment;
  switch (event.type) {
    case "sold":
      return onSale(event, moment);
    case "bid":
      return moment.table.phase.name === "lot" ? onBid(event.seat, event.amount, moment) : [];
    case "lot":
      return onLot(event.tiles, moment);
    case "words":
      return [{ kind: "words" }];
    case "trade":
      return [{ kind: "trade", name: nameOf(players, event.from), rival: nameOf(players, event.to) }];
    case "done":
      return event.done ? onDone(event.seat, moment) : [];
    default:
      return [];
  }
}

/** The most remarkable comes first. A bid that closed its lot is passed over for the sale. */
export function occasionsOf(events: readonly Event[], moment: Moment): Found[] {
  const isSold = events.some(({ type }) => type === "sold");
  return happened(events.flatMap((event) => (isSold && event.type === "bid" ? [] : onEvent(event, moment))));
}

/** Things to look back on while words are built, and then things to fill a silence with. */
export function smallTalk({ bidders, sales, options, trades, rules }: Table, players: Players): Found[] {
  const [richest, ...asRich] = indexesOfMost(bidders.map(({ tokens }) => tokens));
  const [fullest, ...asFull] = indexesOfMost(bidders.map(({ tiles }) => tiles.length));
  const dearest = sales.toSorted((a, b) => b.price - a.price)[0];
  const rare = [...bidders.entries()].flatMap(([seat, { tiles }]) =>
    [...tiles].filter((letter) => copies(rules.deck, letter) === 1).map((letter) => ({ seat, letter })),
  )[0];
  return happened([
    trades.length === 0 && { kind: "noTrades" },
    fullest !== undefined &&
      asFull.length === 0 && {
        kind: "fullRack",
        name: nameOf(players, fullest),
        amount: nth(bidders, fullest).tiles.length,
      },
    rare !== undefined && { kind: "heldRare", name: nameOf(players, rare.seat), letter: rare.letter },
    dearest !== undefined &&
      dearest.price > 2 && { kind: "dearest", name: nameOf(players, dearest.seat), amount: dearest.price },
    richest !== undefined &&
      asRich.length === 0 && {
        kind: "fullPurse",
        name: nameOf(players, richest),
        amount: nth(bidders, richest).tokens,
      },
    options.commissions && { kind: "commissions" },
    { kind: "musing" },
  ]);
}
