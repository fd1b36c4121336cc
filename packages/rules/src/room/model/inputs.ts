import type { RoomDictionary } from "../../core/dictionary.ts";
import type { Seed } from "../../core/random.ts";
import type { GameId } from "../../games/ids.ts";
import type { FixedDeal } from "../../record/fixed-deal.ts";
import type { Command } from "./commands.ts";
import type { Claim, Person, PersonId, Reaction, ServerTime, WordList } from "./state.ts";

export interface Opening {
  readonly at: ServerTime;
  readonly game: GameId;
  readonly party?: boolean | undefined;
  readonly language?: string | undefined;
  readonly name: string;
  readonly tokenHash: string;
}

export interface JoinInput {
  readonly type: "join";
  readonly kind: Exclude<Person["kind"], "bot">;
  readonly name: string;
  readonly wish: Person["wish"];
  readonly tokenHash: string;
  readonly mostSpectators: number;
  /** The host sent for it, so a lock does not keep it out. */
  readonly isInvited?: boolean;
}

/** What the server adds to a command that starts a game. */
export type Deal = { readonly id: string } & ({ readonly seed: Seed } | FixedDeal);

export interface CommandInput {
  readonly type: "command";
  readonly by: PersonId;
  /** Rises with each of this person's commands. */
  readonly n: number;
  readonly command: Command;
  readonly dictionary: RoomDictionary;
  readonly deal?: Deal;
  /** What the server adds to a command that draws lots. */
  readonly chance?: Seed;
  /** The server's filter, with a command that turns the family switch on. */
  readonly isRude?: (text: string) => boolean;
}

/** Follows a move that a class's room has refused. */
export interface RefusedMove {
  readonly type: "refused-move";
  readonly by: PersonId;
  readonly move: unknown;
  readonly code: string;
  /** How many are kept for one pupil in one game. */
  readonly most: number;
}

export type UntimedInput =
  | RefusedMove
  | JoinInput
  | CommandInput
  | ({ readonly type: "claim"; readonly name: string } & Omit<Claim, "person">)
  | { readonly type: "withdraw-claim"; readonly tokenHash: string }
  | { readonly type: "issue-pass"; readonly person: PersonId; readonly hash: string }
  | { readonly type: "use-pass"; readonly hash: string; readonly tokenHash: string }
  | { readonly type: "word-list"; readonly by: PersonId; readonly list: WordList }
  | { readonly type: "presence"; readonly online: readonly PersonId[]; readonly offline: readonly PersonId[] }
  /** Reactions that came too thickly to be commands of their own. */
  | { readonly type: "reactions"; readonly pooled: readonly Omit<Reaction, "id">[] }
  /** The server is back after a time in which it could take no input. With `waits`, clocks stand until the next. */
  | { readonly type: "resume"; readonly waits?: boolean }
  | { readonly type: "timeout" };

export type RoomInput = UntimedInput & { readonly at: ServerTime };
