import type { GameTime } from "../../../core/clocks.ts";
import type { Step, Tally } from "../../../core/game.ts";
import type { Presence, Seat } from "../../../core/participants.ts";
import type { Result } from "../../../core/result.ts";
import type { Letters } from "./letters.ts";
import type { Options } from "./options.ts";
import type { RuleSet } from "./rule-set.ts";

/** The public part of the game is kept apart from its secrets, so nothing needs blanking. */
export interface State {
  readonly table: Table;
  /** The tiles still to be turned up, in order. Secret from everyone. */
  readonly deck: string;
  readonly hands: readonly Hand[];
}

/** Who sells: the clock, a person who does not play, or the player in this seat. */
export type Desk = "clock" | "neutral" | Seat;

export interface Table {
  /** Only in a daily game, or one that is dealt again. Bots then have no opening in which to tie. */
  readonly isKnownDeal?: true;
  /** The timings and counts that this match started under. */
  readonly rules: RuleSet;
  readonly options: Options;
  readonly desk: Desk;
  /** What a person at the desk has left to the clock. */
  readonly pace: { readonly lots: "hand" | "clock"; readonly calls: "hand" | "clock" };
  /** By seat. */
  readonly bidders: readonly Bidder[];
  /** The tiles not yet turned up. */
  readonly unsold: Letters;
  /** The seat that comes first among those with equally few tiles. */
  readonly marker: Seat;
  /** Oldest first. An undone sale is taken off. */
  readonly sales: readonly Sale[];
  /** Those that were made, oldest first. */
  readonly trades: readonly Terms[];
  readonly appeals: readonly Appeal[];
  /** Its `name` says which. */
  readonly phase: Lot | Between | Words | Ended;
}

export interface Bidder {
  readonly presence: Presence;
  readonly tokens: number;
  readonly tiles: Letters;
}

export type Call = "open" | "once" | "twice";

/** A bidder's last public word on a lot. "sealed" covers a sealed pass too. */
export type Stance = number | "pass" | "sealed" | null;

export interface Lot {
  readonly name: "lot";
  /** Counts every lot turned up, so a tile sold afresh has a new id. */
  readonly id: number;
  readonly tiles: Letters;
  /** Every seat, from the highest priority to the lowest. */
  readonly priority: readonly Seat[];
  readonly leader: Seat | null;
  /** The leader's bid. Null until there is one. */
  readonly price: number | null;
  /** By seat. */
  readonly bids: readonly Stance[];
  /** The last call. A bid sets it back to "open". */
  readonly call: Call;
  /** The time of the last bid or call, or of the lot's turning up. */
  readonly since: GameTime;
  /** Until then, priority breaks a tie. Null in a room with no clocks, until the first call. */
  readonly openingEnds: GameTime | null;
  /** In a game with set minutes: a bid after this time does not restart the call. */
  readonly lastRestart?: GameTime;
  /** The auctioneer has stopped the clock's calls for this lot. */
  readonly held: boolean;
  /** While the latest bid is one that the auctioneer entered: what taking it back would leave. */
  readonly beforeSpoken?: Pick<Lot, "leader" | "price" | "bids">;
}

/** No lot is up: the auctioneer has yet to turn up the next, or to close the auction. */
export interface Between {
  readonly name: "between";
  /** The id that the next lot will have. */
  readonly next: number;
  readonly since: GameTime;
  /** Whether the last sale can still be undone. */
  readonly canUndo: boolean;
}

export interface Words {
  readonly name: "words";
  readonly since: GameTime;
  /** Null with no clocks, until time is called. */
  readonly until: GameTime | null;
  readonly timeCalled: boolean;
  /** By seat. */
  readonly done: readonly boolean[];
}

export interface Ended {
  readonly name: "tally";
  /** By seat. */
  readonly words: readonly (readonly string[])[];
  /** By seat. They were secret until now. */
  readonly commissions: readonly (readonly Commission[])[];
  readonly tally: Tally;
}

export interface Sale {
  readonly tiles: Letters;
  readonly seat: Seat;
  readonly price: number;
}

export interface Goods {
  readonly tiles: Letters;
  readonly tokens: number;
}

/** `give` goes from `from` to `to`, and `get` comes back. */
export interface Terms {
  readonly from: Seat;
  readonly to: Seat;
  readonly give: Goods;
  readonly get: Goods;
}

export interface Offer extends Terms {
  /** Counted for each pair and direction. One count for all would reveal that others had made offers. */
  readonly id: number;
  readonly status: "open" | "accepted" | "declined" | "countered" | "withdrawn" | "lapsed";
}

/** A word put to the table. Its place in `appeals` is its id. */
export interface Appeal {
  readonly seat: Seat;
  readonly word: string;
  /** By seat. Null is no vote. */
  readonly votes: readonly (boolean | null)[];
  /** When the vote closes; null while it waits for a neutral auctioneer. */
  readonly until: GameTime | null;
  /** Null until it is decided. */
  readonly allowed: boolean | null;
}

/** A secret word that scores `bonus` more than any other of its length. */
export interface Commission {
  readonly word: string;
  readonly bonus: number;
}

export interface Hand {
  readonly seat: Seat;
  /** Shortest first. Empty without the house rule. */
  readonly commissions: readonly Commission[];
  /** This seat's secret maximum, or sealed bid, on the lot that is up. */
  readonly maximum: number | null;
  readonly words: readonly string[];
  /** Words that wait for their tiles. */
  readonly drafts: readonly string[];
  /** The latest offer each way between this seat and each other seat. */
  readonly offers: readonly Offer[];
}

export type Event =
  /** A lot is turned up. */
  | { readonly type: "lot"; readonly tiles: Letters }
  /** `amount` is what that seat now stands at. A rival's maximum may have beaten it already. */
  | { readonly type: "bid"; readonly seat: Seat; readonly amount: number }
  /** A pass, or a sealed answer, which may be a pass. */
  | { readonly type: "pass" | "sealed"; readonly seat: Seat }
  /** Going once, or twice. */
  | { readonly type: "call"; readonly call: Call }
  /** A sale is made, or taken back. */
  | { readonly type: "taken-back" }
  | ({ readonly type: "sold" | "undone" } & Sale)
  /** By seat: the tiles that were given out for nothing when the auction ended early. */
  | { readonly type: "dealt"; readonly tiles: readonly Letters[] }
  /** An offer is accepted. */
  | ({ readonly type: "trade" } & Terms)
  /** A player has finished their words, or has gone back to them. */
  | { readonly type: "done"; readonly seat: Seat; readonly done: boolean }
  /** A word is put to the table. */
  | { readonly type: "appeal"; readonly seat: Seat; readonly word: string }
  /** That word is decided. */
  | { readonly type: "ruling"; readonly seat: Seat; readonly word: string; readonly allowed: boolean }
  /** The words phase begins, time is called, or the game ends. */
  | { readonly type: "words" | "time-called" | "tally" };

export type Change = Step<State, Event>;
export type Outcome = Result<Change>;
