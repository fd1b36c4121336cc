// What a game's folder gives the room, and what it is given. Nothing here knows of sockets.
import type {
  CrowdRules,
  CrowdView,
  GameTime,
  GameTypes,
  Replay,
  Result,
  Seat,
  TeamPlay,
} from "@going-once/rules";
import type { CrowdMove } from "@going-once/rules/crowd";
import type { ComponentType, ReactNode } from "react";
import type { ZodMiniType } from "zod/mini";
import type { BestWord } from "../device/record/record.ts";
import type { Sound } from "../ui/effects/sound.ts";

export interface SeatedPlayer {
  readonly name: string;
  readonly bot: boolean;
  readonly away: boolean;
  readonly you: boolean;
}

type ReplyTo<T extends GameTypes, Query> = Query extends { type: infer Type extends keyof T["replies"] }
  ? T["replies"][Type]
  : unknown;

export interface TableProps<T extends GameTypes> {
  readonly table: T["table"];
  /** Null for a spectator, and for an auctioneer who does not play. */
  readonly hand: T["hand"] | null;
  readonly players: readonly SeatedPlayer[];
  /** The person who holds the gavel, whether or not they also play. */
  readonly auctioneer: SeatedPlayer | null;
  /** The present game time, from the server's clock. */
  readonly now: () => GameTime;
  /** False while game time stands still: in a pause, and for a moment after one. */
  readonly running: boolean;
  /** Makes a move. The room shows a refusal by itself. */
  readonly send: (move: T["move"]) => Promise<Result<void>>;
  /** A team-mate holds the paddle, so `send` only shows the team a move that needs it. */
  readonly advising?: boolean;
  /** Only in a class: sends a move that the screen knows will be refused, for the teacher's report. Nothing shows. */
  readonly noteRefused?: ((move: T["move"]) => void) | undefined;
  /** Moves that have no answer yet, so that a tap can show at once. */
  readonly pending: readonly T["move"][];
  readonly ask: <Query extends T["query"]>(query: Query) => Promise<Result<ReplyTo<T, Query>>>;
  /** Subscribes to batches of public events, each with the table after it. Returns the unsubscribe function. */
  readonly onEvents: (listener: (events: readonly T["event"][], table: T["table"]) => void) => () => void;
  /**
   * Tells a screen reader, and a big screen's voice. Newer text on the same topic replaces unspoken text.
   * Text with a `lifetime` is wiped from the page after so many milliseconds, so it cannot be read again.
   */
  readonly say: (text: string, topic?: string, lifetime?: number) => void;
  /** Null for anyone who may not pause the game. */
  readonly pause: (() => void) | null;
  /** A prefix for what a screen stores on the device. It is unique to this person and this game. */
  readonly storageKey: string;
  /** Only for a spectator who may play along. */
  readonly crowd?: CrowdProps | undefined;
}

export interface CrowdProps {
  readonly view: CrowdView;
  /** The room shows a refusal by itself. */
  readonly send: (move: CrowdMove) => Promise<Result<void>>;
}

export interface TvProps<T extends GameTypes> extends TableProps<T> {
  readonly crowdView: CrowdView;
}

export interface TallyProps<T extends GameTypes> {
  readonly table: T["table"];
  readonly players: readonly SeatedPlayer[];
  /** The id of the game's review. */
  readonly review: string | null;
  readonly tv: boolean;
}

export interface SeatProps<T extends GameTypes> {
  /** At the tally. */
  readonly table: T["table"];
  readonly seat: Seat;
}

export interface DailyProps<T extends GameTypes> extends SeatProps<T> {
  readonly review: string;
  /** Draws the way to share these lines, which must give nothing of the deal away, and the key to their signs. */
  readonly share: (lines: readonly string[], legend: string) => ReactNode;
}

/** One moment of the finale. */
export interface FinaleStep {
  /** Its length at an easy pace. It must not depend on the language, since all screens keep step. */
  readonly ms: number;
  /** A few words above the picture. */
  readonly heading: string;
  /** Whose moment it is. */
  readonly seats: readonly Seat[];
  /** Sized in em, or from its container. It is hidden from screen readers. */
  readonly picture: ReactNode;
  readonly caption: ReactNode;
  /** All that the step shows, in few words. */
  readonly spoken: string;
  /** For a loudspeaker, where `spoken` would outlast the step. */
  readonly brief?: string;
  /** By seat, once this step is counted. */
  readonly scores: readonly number[];
  readonly sound: Sound;
}

export interface Award {
  readonly title: string;
  readonly seats: readonly Seat[];
  /** One sentence, which names the player. */
  readonly text: string;
  readonly picture: ReactNode;
}

export interface OptionsProps<T extends GameTypes> {
  /** Every option, as the next game would have it. */
  readonly options: T["options"];
  /** The ones that were set on top of the preset. */
  readonly changes: Partial<T["options"]>;
  readonly players: number;
  /** How many words the room's own list has, if it has one. */
  readonly listedWords?: number | undefined;
  readonly mayChange: (name: keyof T["options"]) => boolean;
  /** Null puts an option back as the preset has it. */
  readonly change: (changes: { [Name in keyof T["options"]]?: T["options"][Name] | null }) => void;
}

export interface ReviewProps<T extends GameTypes> {
  readonly replay: Omit<Replay, "states" | "events"> & {
    readonly states: readonly T["state"][];
    readonly events: readonly (readonly T["event"][])[];
  };
  readonly players: readonly SeatedPlayer[];
  /** Whose view to show; null shows every secret. */
  readonly seat: Seat | null;
}

/** Fetches what the server worked out about the game. */
export type AskAnalysis = <Analysis>(schema: ZodMiniType<Analysis>) => Promise<Result<Analysis>>;

export interface FindingsProps<T extends GameTypes> extends ReviewProps<T> {
  readonly analysis: AskAnalysis;
  /** Moves the scrubber. */
  readonly goTo: (step: number) => void;
}

/** What the site knows of a game before its screens have loaded. Its `listing.tsx` exports a function that gives it. */
export interface Listing {
  readonly name: string;
  readonly pitch: string;
  readonly players: string;
  readonly hasAuctioneer: boolean;
  readonly usesWords: boolean;
  /** Five of its pieces, as its picture. */
  readonly pieces: ReactNode;
}

/** One step of the picture that first-timers see before a game. */
export interface BriefingStep {
  /** A few words. */
  readonly title: string;
  /** One sentence. */
  readonly text: string;
  /** Drawn from the game's pieces, and sized in em. It is hidden from screen readers. */
  readonly picture: ReactNode;
}

/** A game's `index.ts`. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  /** The game on a phone or a laptop, for a player, the auctioneer or a spectator. */
  Table: ComponentType<TableProps<T>>;
  /** The house rules, in the lobby. */
  Options: ComponentType<OptionsProps<T>>;
  /** The house rules that a teacher needs. A class's lobby shows them unfolded. */
  ClassOptions?: ComponentType<OptionsProps<T>>;
  /** How to play, under the given options if there are any. */
  Rules: ComponentType<{ readonly options: T["options"] | null }>;
  /** The game in three or four steps, under these options. */
  briefing(options: T["options"]): readonly BriefingStep[];
  /** A few words for the tab's title when the game waits for this person; else null. */
  callFor(props: TableProps<T>): string | null;
  /** The rules' own, with a few words for a move that a team-mate suggests. */
  readonly teamPlay?: TeamPlay<T> & { describe(move: T["move"]): string };
  /** Whether `callFor` chimes and frames the screen while the tab is in view. False where it would too often. */
  readonly chimesInView: boolean;
  /** How long the table stays up after the last move, to show it, before the finale takes its place. */
  readonly lastLook: number;
}

/** A game's `crowd/index.ts`, which only spectators load. */
export interface GameCrowd<T extends GameTypes = GameTypes>
  extends Pick<CrowdRules<T["table"]>, "backingLeft"> {
  /** Says when backing closes. */
  backingDeadline(): string;
}

/** A game's `show/index.ts`: its big screen and its ending, which are loaded apart from its screens. */
export interface GameShow<T extends GameTypes = GameTypes> {
  Tv: ComponentType<TvProps<T>>;
  /** Where each point came from. */
  Tally: ComponentType<TallyProps<T>>;
  /** The count, up to its last point. A large table's is told more briefly, to come near `mostMs`. */
  count(table: T["table"], players: readonly SeatedPlayer[], mostMs: number): FinaleStep[];
  /** Up to three. */
  awards(table: T["table"], players: readonly SeatedPlayer[]): Award[];
  /** What one seat scored with, in half a phone's width. */
  Holding: ComponentType<SeatProps<T>>;
  /** For a game with a daily deal: a seat's play beside the best that it allowed. */
  Daily?: ComponentType<DailyProps<T>>;
  /** The faces of the pieces that a seat is proudest of, for the result's picture. */
  trophy(table: T["table"], seat: Seat): string[];
  /** In a game of words, for a person's record. */
  bestWord?(table: T["table"], seat: Seat): BestWord | null;
}

/** A game's `review/index.ts`: its part of the review page, which is loaded apart from its screens. */
export interface GameReview<T extends GameTypes = GameTypes> {
  /** The table after `step` inputs. */
  Moment: ComponentType<ReviewProps<T> & { readonly step: number }>;
  /** The analysis of the whole game. */
  Findings: ComponentType<FindingsProps<T>>;
  /** How these options differ from the game as published. */
  houseRules(options: T["options"]): string[];
  /** What happened at input number `step` (from 1), as this seat saw it; null if it saw nothing. */
  caption(props: ReviewProps<T>, step: number): string | null;
}
