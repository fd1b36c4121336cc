import * as z from "zod/mini";
import type { RuleSet } from "../core/game.ts";
import type { Participants } from "../core/participants.ts";
import { firstProblem } from "../core/problem.ts";
import { hashOfSeed, type Seed } from "../core/random.ts";
import { accept, type Result } from "../core/result.ts";
import { whole } from "../core/schemas.ts";
import { GAME_IDS, type GameId } from "../games/ids.ts";
import { GAMES } from "../games/registry.ts";
import { dailySeed, type KnownDeal, knownDealSchema } from "./known-deal.ts";
import { message, refuse } from "./messages.ts";

/** What is fixed before a match's first move. With its inputs, it gives every state of the game. */
export interface Header {
  readonly id: string;
  readonly game: GameId;
  readonly startedAt: number;
  readonly seed: Seed;
  readonly seedHash: string;
  readonly options: object;
  readonly ruleSet: RuleSet;
  readonly participants: Participants;
  readonly wordList: { readonly id: string; readonly mode: "add" | "replace" } | null;
  /** What the game took from the dictionary, if anything. It is as secret as the seed. */
  readonly drawn?: unknown;
  /** Only if its seed could be known beforehand. */
  readonly knownDeal?: KnownDeal | undefined;
}

export const participantsSchema = z
  .object({
    seats: z.readonly(z.array(z.enum(["here", "away", "bot", "empty"]))),
    roles: z.record(z.string(), z.union([z.literal("neutral"), whole])),
  })
  .check(
    z.refine(
      ({ seats, roles }) => Object.values(roles).every((seat) => seat === "neutral" || seat < seats.length),
      "a role is at a seat that is not there.",
    ),
  );

export const headerSchema = z.object({
  id: z.string(),
  game: z.enum(GAME_IDS),
  startedAt: whole,
  seed: z.string(),
  seedHash: z.string(),
  options: z.looseObject({}),
  ruleSet: z.looseObject({ version: whole }),
  participants: participantsSchema,
  wordList: z.nullable(z.object({ id: z.string(), mode: z.enum(["add", "replace"]) })),
  drawn: z.optional(z.unknown()),
  knownDeal: z.optional(knownDealSchema),
});

/** Checks the parts of a stored header that are its game's own. */
export function checkHeader(header: Header): Result<Header> {
  const game = GAMES[header.game];
  if (header.ruleSet.version > game.rules.version) return refuse("newer-format");
  const ruleSet = game.storedRules.safeParse(header.ruleSet);
  if (!ruleSet.success) return refuse("bad-header", { why: `ruleSet.${firstProblem(ruleSet.error)}` });
  const chosen = game.options.safeParse(header.options);
  if (!chosen.success) return refuse("bad-header", { why: `options.${firstProblem(chosen.error)}` });
  if (hashOfSeed(header.seed) !== header.seedHash)
    return refuse("bad-header", { why: message("why.wrong-seed") });
  const date = header.knownDeal?.date;
  if (date && header.seed !== dailySeed(date, ruleSet.data.language ?? ""))
    return refuse("bad-header", { why: message("why.not-that-day") });
  const options = game.resolve(chosen.data, header.participants.seats.length);
  const obstacle = game.whyNotStart(options, header.participants);
  if (obstacle) return refuse("bad-header", { why: obstacle });
  const checked = { ...header, options, ruleSet: ruleSet.data };
  if (!game.draws) return accept(checked);
  const stored = header.drawn ?? null;
  const drawn = stored === null ? { success: true, data: null } : game.draws.schema.safeParse(stored);
  return drawn.success && game.draws.fits(checked, drawn.data)
    ? accept(checked)
    : refuse("bad-header", { why: message("why.wrong-draw") });
}

export function setUpGame({ game, options, participants, seed, ruleSet, drawn, knownDeal }: Header): unknown {
  return GAMES[game].setup(options, participants, seed, ruleSet, drawn, knownDeal !== undefined);
}
