import type { GameTime } from "../../core/clocks.ts";
import type { Input, Tally } from "../../core/game.ts";
import type { Participants, RoleId, Seat } from "../../core/participants.ts";
import type { Result } from "../../core/result.ts";
import type { BotLevel, GameId } from "../../games/ids.ts";
import type { Attempt } from "../../record/class-report.ts";
import type { Header } from "../../record/header.ts";
import type { SeatHistory, SeatHolders } from "../../record/seat-history.ts";

/** Milliseconds since 1970 on the server's clock. */
export type ServerTime = number;

/** Counts from 1 in each room, and is never used again. */
export type PersonId = number;

/** Who holds each role, by its id. Null is nobody. */
export type RoleHolders = Readonly<Record<RoleId, PersonId | null>>;

/** A change to this shape needs a migration: see stored/migrations.ts. */
export interface Room {
  /** The time of the last input. */
  readonly at: ServerTime;
  /** The numbers of each person's latest accepted commands, so that a repeat acts once. */
  readonly receipts: Readonly<Record<PersonId, readonly number[]>>;
  /** The game's own state. A move usually changes only this, `at` and `receipts`. */
  readonly play: Play | null;

  readonly people: readonly Person[];
  readonly nextPerson: PersonId;
  readonly host: PersonId;
  /** A host who was replaced for being offline. They are the host again when they return. */
  readonly absentHost: PersonId | null;
  readonly claims: readonly Claim[];
  readonly passes: readonly Pass[];
  /** The big screens that last said that they play sound. */
  readonly speakers: readonly PersonId[];
  readonly switches: Switches;
  /** Each game starts on its party preset, and no role starts with the host. */
  readonly party: boolean;
  /** A teacher's room, from when the `class` preset is chosen until another is. */
  readonly isClass: boolean;
  /** Null while everybody has a seat of their own. */
  readonly teams: readonly Team[] | null;
  /** How many teams the room has had. */
  readonly teamsMade: number;
  /** What each person last showed their team. Secret from everybody else. */
  readonly suggestions: Readonly<Record<PersonId, Suggested>>;
  /** The game on the table, and the next one. */
  readonly game: GameId;
  readonly settings: Readonly<Partial<Record<GameId, Settings>>>;
  /** The language of play. A game of words has it as its option `language`. */
  readonly language: string;
  /** The room's own list, if it has one. */
  readonly wordList: WordList | null;
  /** Who has each role in the next game; null is nobody. A role is left out until somebody has chosen or won. */
  readonly nextRoles: RoleHolders;
  /** For each role, the winner who has yet to say who holds it next. */
  readonly asked: Readonly<Record<RoleId, PersonId>>;
  readonly match: Match | null;
  readonly matchesStarted: number;
  readonly history: readonly PastGame[];
  /** The ids of games that have dropped out of `history`, so that deleting the room reaches them. */
  readonly unlistedGames: readonly string[];
  /** The latest lines. Keyed by id, so that a new line is a small patch. */
  readonly chat: Readonly<Record<number, ChatLine>>;
  readonly linesSaid: number;
  /** The latest one. */
  readonly reaction: Reaction | null;
  /** How many of each there have been, by emoji. A screen shows what was added lately. */
  readonly reactions: Readonly<Record<string, number>>;
}

/** People who will share a seat. */
export interface Team {
  /** Counts from 1 in each room, and is never used again. */
  readonly id: number;
  readonly name: string;
  /** In the order in which they hold the paddle. */
  readonly people: readonly PersonId[];
  /** In this room's series, since teams were last dealt. */
  readonly wins: number;
}

export interface Suggested {
  /** As the game's `teamPlay` counts them. */
  readonly turn: number;
  readonly move: unknown;
}

export interface Person {
  readonly id: PersonId;
  readonly name: string;
  /** A screen is a big-screen view: it watches, and can do nothing. */
  readonly kind: "human" | "screen" | "bot";
  readonly level: BotLevel | null;
  readonly tokenHash: string | null;
  /** What they want to do in the next game. */
  readonly wish: "play" | "watch";
  /** They watch for want of a seat, and are in the draw for one. */
  readonly wantsSeat: boolean;
  readonly offlineSince: ServerTime | null;
  /** Offline for so long that the table does not wait for them. */
  readonly away: boolean;
  /** Offline for so long that the next game is dealt without them. */
  readonly gone: boolean;
  /** In this room's series. */
  readonly wins: number;
  /** In how many games they have held each role. */
  readonly timesInRole: Readonly<Record<RoleId, number>>;
  /** True for a game that their device has never played, and false once they have played it here. */
  readonly firstTime: Readonly<Partial<Record<GameId, boolean>>>;
}

/** Somebody on a new device says that they are this person. Both screens show the number. */
export interface Claim {
  readonly person: PersonId;
  readonly number: number;
  readonly tokenHash: string;
}

/** What a person's old device asked for, so that one new device can take their place with nobody's approval. */
export interface Pass {
  readonly person: PersonId;
  readonly hash: string;
  readonly until: ServerTime;
}

export interface Switches {
  /** Nobody new may join. */
  readonly locked: boolean;
  /** Chat and reactions are on. */
  readonly talk: boolean;
  /** Rude names, chat and words are refused. */
  readonly family: boolean;
  /** Screens keep the room's code out of sight, for a host whose screen is being broadcast. */
  readonly hideCode: boolean;
  /** Spectators may chat, while `talk` is on. */
  readonly crowdTalk: boolean;
  /** The room picks everybody's name but the host's, and only the host can change one. */
  readonly pickNames: boolean;
  /** A guest gets a seat only from a draw, or from the host. A draw switches it on. */
  readonly byLot: boolean;
}

export interface Settings {
  readonly preset: string;
  /** The options set on top of the preset. */
  readonly changes: object;
}

export interface WordList {
  readonly id: string;
  readonly name: string;
  /** Whether it adds to the dictionary or replaces it. */
  readonly mode: "add" | "replace";
  /** How many it has. */
  readonly words: number;
}

export interface Match {
  /** Counts this room's games. A move names it, so a late one cannot touch the next game. */
  readonly number: number;
  readonly header: Header;
  readonly seats: readonly SeatHolders[];
  readonly roles: RoleHolders;
  readonly seatHistory: SeatHistory;
  /** As the game was last told. */
  readonly participants: Participants;
  readonly clock: Clock;
  readonly paused: boolean;
  /** The one person at the table, while they have stopped the clock to read something. */
  readonly heldBy: PersonId | null;
  /** The clock stands while a busy server lets in those who were here before it stopped. */
  readonly awaitsReturns?: boolean | undefined;
  readonly briefing: Briefing | null;
  readonly tally: Tally | null;
  /** When the game ended, which every screen times the finale from. Null if it has none, or it was skipped. */
  readonly finaleSince: ServerTime | null;
  /** Only in a class. */
  readonly report?: ReportNotes | undefined;
}

/** What a teacher's report needs that is not in the game's record, which anyone with its link can read. */
export interface ReportNotes {
  readonly teacher: PersonId;
  readonly attempts: readonly Attempt[];
}

/** Before a game with first-timers: every screen shows how to play, and the game's clock stands. */
export interface Briefing {
  /** Counts from the briefing's start, and stops whenever a game's would. */
  readonly clock: Clock;
  readonly ready: readonly PersonId[];
}

/** Game time was `time` at `since`, and runs on from there. It stands still when `since` is null. */
export interface Clock {
  readonly time: GameTime;
  readonly since: ServerTime | null;
}

export interface Play {
  readonly state: unknown;
  /** The game's inputs, in pages, so that adding one never copies them all. */
  readonly pages: readonly (readonly Input<unknown>[])[];
  /** How many inputs came before those. A game that was opened at a position has not read them. */
  readonly skipped: number;
}

export interface PastGame {
  /** The id of its review. */
  readonly id: string;
  readonly game: GameId;
  readonly endedAt: ServerTime;
  /** None, if it was ended early. */
  readonly winners: readonly Seat[];
  /** Condensed. It is kept so that a new name can reach the review. */
  readonly seatHistory: SeatHistory;
  readonly report?: ReportNotes | undefined;
}

export interface ChatLine {
  /** Counts up, so it gives the order. */
  readonly id: number;
  /** Null for the room's own notices. */
  readonly by: PersonId | null;
  /** The speaker's. Empty for a notice. */
  readonly name: string;
  /** A notice's is its English, which the server adds as the view leaves. */
  readonly text: string;
  readonly notice?: Notice | undefined;
}

export interface Notice {
  /** Of a message in the catalogue. */
  readonly key: string;
  /** By parameter. The name is kept up to date, and outlasts the person's stay. */
  readonly people: Readonly<Record<string, Named>>;
}

export interface Named {
  readonly id: PersonId;
  readonly name: string;
}

export interface Reaction {
  /** Counts up, so that the same reaction twice is a change. */
  readonly id: number;
  readonly by: PersonId;
  readonly emoji: string;
}

/** The room after an input, and the game's public events on the way. */
export interface RoomStep {
  readonly room: Room;
  readonly events: readonly unknown[];
}

export type Outcome = Result<RoomStep>;
