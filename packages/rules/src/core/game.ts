import type { ZodMiniType } from "zod/mini";
import type { GameTime } from "./clocks.ts";
import type { CrowdRules } from "./crowd-rules.ts";
import type { DealtWords, RoomDictionary } from "./dictionary.ts";
import { indexesOfMost, nth } from "./lists.ts";
import type { Message, Refusal } from "./message.ts";
import type { Actor, Participants, Presence, Role, Seat } from "./participants.ts";
import type { Seed } from "./random.ts";
import type { Result } from "./result.ts";

export interface MoveInput<Move> {
  readonly kind: "move";
  readonly at: GameTime;
  readonly by: Actor;
  readonly move: Move;
  /** The dictionary's verdict on the move's word. Logged, so that a replay needs no dictionary. */
  readonly listed?: boolean | undefined;
  /** Which of a team's people made it, by their id in the seat history. Only a teacher's report reads it. */
  readonly person?: number | undefined;
}

export type Input<Move> =
  | MoveInput<Move>
  | { readonly kind: "timeout"; readonly at: GameTime }
  | { readonly kind: "participants"; readonly at: GameTime; readonly participants: Participants }
  | { readonly kind: "end"; readonly at: GameTime };

/** A new state, and what everyone saw happen on the way to it. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export function andThen<State, Event>(
  first: Step<State, Event>,
  next: (state: State) => Step<State, Event>,
): Step<State, Event> {
  const second = next(first.state);
  return { state: second.state, events: [...first.events, ...second.events] };
}

export interface Tally {
  /** By seat. */
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** The host stopped the game, so it does not count in the series. */
  readonly early: boolean;
}

/** An empty seat has a score, but cannot win. */
export function tallyOf(
  scores: readonly number[],
  early: boolean,
  players: readonly { readonly presence: Presence }[] = [],
): Tally {
  const seats = [...scores.keys()].filter((seat) => players[seat]?.presence !== "empty");
  const best = indexesOfMost(seats.map((seat) => nth(scores, seat)));
  return { scores, winners: best.map((at) => nth(seats, at)), early };
}

export interface Preset<Options> {
  readonly id: string;
  readonly name: Message;
  options(players: number): Partial<Options>;
  recommended(players: number): boolean;
  /** The changes that make it a game of about three minutes. Without them, `Game.taster` has its own. */
  readonly short?: Partial<Options>;
}

/** A finished game as the command line prints it: what each player ended with, in seat order. */
export interface Summary {
  readonly players: readonly object[];
  /** Facts about the whole game. */
  readonly [fact: string]: unknown;
}

/**
 * The timings, tiles and counts that can be tuned. A match keeps a copy of the one that it started under,
 * so it plays and replays the same after the numbers change.
 */
export interface RuleSet {
  /** Goes up when the logic changes. The rules then branch on it. */
  readonly version: number;
  /** The language of play, in a game of words. */
  readonly language?: string;
}

/** Questions that a client may ask. They change nothing, and are not logged. */
export interface Queries<T extends GameTypes> {
  readonly schema: ZodMiniType<T["query"]>;
  answer(query: T["query"], asker: Asker<T>): unknown;
}

/** `table` is null unless this game is on the room's table, and `hand` for anyone with no seat. */
export interface Asker<T extends GameTypes> {
  readonly dictionary: RoomDictionary;
  readonly table: T["table"] | null;
  readonly hand: T["hand"] | null;
}

/** What a game takes from the room's dictionary as it starts. It is logged, so a replay needs no dictionary. */
export interface Draws<T extends GameTypes> {
  readonly schema: ZodMiniType<T["drawn"]>;
  /** Null when these options need nothing. */
  draw(start: Start<T>, dictionary: DealtWords): Result<T["drawn"] | null>;
  /** Whether a stored draw could belong to this game. */
  fits(start: Start<T>, drawn: T["drawn"] | null): boolean;
}

/** How a team shares a seat's decisions. Without this, any of its people may make any move. */
export interface TeamPlay<T extends GameTypes> {
  /** Counts this seat's lots or turns: the paddle moves on with each. Null while the whole team plays at once. */
  turnOf(table: T["table"], seat: Seat): number | null;
  /** Whether only the paddle's holder may make this move. The others may suggest it. */
  needsPaddle(move: T["move"]): boolean;
}

/** What a teacher's report needs from a game of words. */
export interface WordRules<T extends GameTypes> {
  /** The codes of refusals that are about the word, and not about when it came. */
  readonly mistakes: readonly string[];
  madeBy(end: T["state"], seat: Seat): readonly { readonly word: string; readonly score: number }[];
  /** The words that the seat was asked to make. */
  dealtTo(end: T["state"], seat: Seat): readonly string[];
  /** The teacher's list, from a match's `drawn`. */
  lessonWords(drawn: unknown): readonly string[];
}

export interface Start<T extends GameTypes> {
  readonly options: T["options"];
  readonly participants: Participants;
  readonly seed: Seed;
  readonly ruleSet: T["rules"];
}

export interface GameTypes {
  rules: RuleSet;
  drawn: unknown;
  options: object;
  query: unknown;
  /** By the query's type. */
  replies: object;
  state: unknown;
  move: unknown;
  event: unknown;
  table: unknown;
  hand: unknown;
  seen: unknown;
}

/** Everything that a room, a bot or a replay needs from a game. Every function is pure. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly name: Message;
  /** The most players that any options allow. */
  readonly mostSeats: number;
  readonly roles: readonly Role[];
  /** What a new match starts under. */
  readonly rules: T["rules"];
  /** Those rules with what these options bring to them, such as a language's tiles. */
  rulesFor?(options: T["options"]): T["rules"];
  /** Reads the rule set of a stored match, of any version up to today's. */
  readonly storedRules: ZodMiniType<T["rules"]>;
  readonly options: ZodMiniType<Partial<T["options"]>>;
  /** The first is the game as published, and the default. */
  readonly presets: readonly Preset<T["options"]>[];
  /** The id of the preset that a party's room starts on. */
  readonly partyPreset: string;
  /** A game of about three minutes, for a visitor who is alone. */
  readonly taster: { readonly players: number; readonly options: Partial<T["options"]> };
  /** The fixed deal that teaches the game, to one person in the first seat among easy bots. */
  readonly guided: { readonly players: number; readonly options: Partial<T["options"]> };
  /** The options of its daily game, if it has one. A change to them changes every day's deal. */
  readonly daily?: Partial<T["options"]>;
  readonly move: ZodMiniType<T["move"]>;
  /** Reads a live move more narrowly, as a match under these rules spells its words. */
  moveUnder?(rules: T["rules"]): ZodMiniType<T["move"]>;
  readonly queries: Queries<T> | null;
  readonly draws?: Draws<T>;
  readonly words?: WordRules<T>;
  /** Without it, spectators only watch. */
  readonly crowd?: CrowdRules<T["table"]>;
  readonly teamPlay?: TeamPlay<T>;

  /** Fills in every option that was not chosen. */
  resolve(chosen: Partial<T["options"]>, players: number): T["options"];
  /** Adapts a new game's options to each other, leaving the host's `changes` alone. A stored match skips it. */
  adapt?(
    options: Partial<T["options"]>,
    changes: Partial<T["options"]>,
    players: number,
  ): Partial<T["options"]>;
  /** The same deal for a table where nobody holds a role. */
  withoutRoles?(options: T["options"]): T["options"];
  whyNotStart(options: T["options"], participants: Participants): Refusal | null;
  minutes(options: T["options"], players: number): number;

  setup(
    options: T["options"],
    participants: Participants,
    seed: Seed,
    rules: T["rules"],
    drawn?: T["drawn"] | null,
    isKnownDeal?: boolean,
  ): T["state"];
  apply(state: T["state"], input: Input<T["move"]>): Result<Step<T["state"], T["event"]>>;
  /** The word that a move needs looked up in the room's dictionary, if any. The verdict comes back as `listed`. */
  wordIn(move: T["move"]): string | null;
  /** When a timeout falls due, grace included. */
  deadline(state: T["state"]): GameTime | null;
  result(state: T["state"]): Tally | null;
  summary(state: T["state"]): Summary;

  /** What everyone may see. */
  table(state: T["state"]): T["table"];
  /** What only this seat may see. A role has no secrets. */
  hand(state: T["state"], seat: Seat): T["hand"];
  /** What this seat has been shown and a perfect memory would keep. For bots; never sent. */
  seen(state: T["state"], seat: Seat): T["seen"];
  /** Whether the game wants a move from this hand's seat. */
  awaits(table: T["table"], hand: T["hand"], now: GameTime): boolean;
  /** When the screens will have shown all that has happened. Bots do not move before then. */
  shownBy(table: T["table"]): GameTime;
  /** Whether the game has stopped waiting for this seat. */
  isAway(table: T["table"], seat: Seat): boolean;
}

/** Whether these are the options of a guided game, whose deal is fixed. */
export function isGuided(options: object): boolean {
  return "guided" in options && options.guided === true;
}

/** A preset with changes on top, as every option. */
export function resolveOptions<T extends GameTypes>(
  game: Game<T>,
  preset: string,
  changes: Partial<T["options"]>,
  players: number,
): T["options"] {
  const base = game.presets.find(({ id }) => id === preset)?.options(players);
  const chosen = { ...base, ...changes };
  return game.resolve(game.adapt?.(chosen, changes, players) ?? chosen, players);
}

/** What a new match with these options starts under. */
export function ruleSetOf<T extends GameTypes>(game: Game<T>, options: T["options"]): T["rules"] {
  return game.rulesFor?.(options) ?? game.rules;
}
