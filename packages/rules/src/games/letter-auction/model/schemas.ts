import { isSpellable, type Language, languageIds } from "@going-once/languages";
import * as z from "zod/mini";
import { CLOCK_NAMES } from "../../../core/clocks.ts";
import { whole } from "../../../core/schemas.ts";
import { asTiles, sorted } from "./letters.ts";
import { BIDDING_STYLES, MOST_BIDDERS, RANGES, TOKENS_PER_POINT } from "./options.ts";
import { LONGEST_WORD } from "./score.ts";

function within({ min, max }: { min: number; max: number }): z.ZodMiniInt {
  return z.int().check(z.minimum(min), z.maximum(max));
}

export const optionsSchema = z.strictObject({
  clock: z.optional(z.enum(CLOCK_NAMES)),
  tiles: z.optional(within(RANGES.tiles)),
  lotSize: z.optional(within(RANGES.lotSize)),
  tokens: z.optional(within(RANGES.tokens)),
  tokensPerPoint: z.optional(z.literal(TOKENS_PER_POINT)),
  bidding: z.optional(z.enum(BIDDING_STYLES)),
  commissions: z.optional(z.boolean()),
  guided: z.optional(z.boolean()),
  language: z.optional(z.enum(languageIds())),
  lessonWords: z.optional(z.boolean()),
  minutes: z.optional(within(RANGES.minutes)),
});

const seat = within({ min: 0, max: MOST_BIDDERS - 1 });
const tiles = z.string().check(z.maxLength(RANGES.tiles.max), z.regex(/^\p{Lu}*$/u), z.overwrite(sorted));
const goods = z.strictObject({ tiles, tokens: whole });
const byHandOrClock = z.enum(["hand", "clock"]);

/** In any language. A stored word has been read already, so it is left as it is. */
const anyWord = z
  .string()
  .check(
    z.normalize("NFKC"),
    z.trim(),
    z.maxLength(LONGEST_WORD),
    z.regex(/^\p{L}+$/u, "Use letters only"),
    z.toUpperCase(),
  );

const movesWith = (word: z.ZodMiniString<string>) =>
  z.discriminatedUnion("type", [
    // A bidder, during a lot.
    z.strictObject({ type: z.literal("bid"), lot: whole, amount: whole }),
    z.strictObject({ type: z.literal("maximum"), lot: whole, amount: whole }),
    z.strictObject({ type: z.literal("pass"), lot: whole }),
    // A player's words. A draft is a word that waits for its tiles.
    z.strictObject({ type: z.literal("draft"), word }),
    z.strictObject({ type: z.literal("word"), word }),
    z.strictObject({ type: z.literal("break"), word }),
    z.strictObject({ type: z.literal("done"), done: z.boolean() }),
    z.strictObject({ type: z.literal("hurry") }),
    z.strictObject({ type: z.literal("appeal"), word }),
    z.strictObject({ type: z.literal("vote"), appeal: whole, allow: z.boolean() }),
    // Trades. `counters` names the other player's offer that this one answers.
    z.strictObject({
      type: z.literal("offer"),
      to: seat,
      give: goods,
      get: goods,
      counters: z.optional(whole),
    }),
    z.strictObject({ type: z.literal("accept"), from: seat, offer: whole }),
    z.strictObject({ type: z.literal("decline"), from: seat, offer: whole }),
    z.strictObject({ type: z.literal("withdraw"), to: seat, offer: whole }),
    // The auctioneer.
    z.strictObject({ type: z.literal("turn-up"), lot: whole }),
    z.strictObject({
      type: z.literal("pace"),
      lots: z.optional(byHandOrClock),
      calls: z.optional(byHandOrClock),
    }),
    z.strictObject({
      type: z.literal("call"),
      lot: whole,
      call: z.enum(["once", "twice", "sold"]),
      price: z.nullable(whole),
    }),
    z.strictObject({ type: z.literal("hold"), lot: whole, held: z.boolean() }),
    z.strictObject({ type: z.literal("spoken-bid"), lot: whole, seat, amount: whole }),
    z.strictObject({ type: z.literal("take-back"), lot: whole }),
    z.strictObject({ type: z.literal("undo"), lot: whole }),
    z.strictObject({ type: z.literal("end-auction") }),
    z.strictObject({ type: z.literal("rule"), appeal: whole, allow: z.boolean() }),
    z.strictObject({ type: z.literal("call-time") }),
  ]);

export const moveSchema = movesWith(anyWord);

const byLanguage = new Map<Language, typeof moveSchema>();

/** Reads a word as the language's tiles spell it. */
export function wordSchemaIn(language: Language): z.ZodMiniString<string> {
  return z.string().check(
    z.overwrite((typed) => asTiles(typed, language)),
    z.maxLength(LONGEST_WORD),
    z.refine((word) => word !== "" && isSpellable(word, language), `Use the letters ${language.alphabet}`),
  );
}

export function moveSchemaIn(language: Language): typeof moveSchema {
  const schema = byLanguage.get(language) ?? movesWith(wordSchemaIn(language));
  byLanguage.set(language, schema);
  return schema;
}

export type Move = z.infer<typeof moveSchema>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
