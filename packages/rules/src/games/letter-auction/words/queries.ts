import { alphabetically, isSpellable, languageOf } from "@going-once/languages";
import * as z from "zod/mini";
import type { RoomDictionary } from "../../../core/dictionary.ts";
import { asTiles } from "../model/letters.ts";

export const querySchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("word"), word: z.string() }),
  z.strictObject({ type: z.literal("two-letter-words") }),
]);

export type Query = z.infer<typeof querySchema>;

/** By the query's type. */
export interface Replies {
  word: { readonly word: string; readonly listed: boolean };
  "two-letter-words": { readonly words: readonly string[] };
}

export function answer(query: Query, { dictionary }: { dictionary: RoomDictionary }): Replies[keyof Replies] {
  const counts = (word: string): boolean => dictionary.has(word) && !dictionary.isBarred(word);
  const language = languageOf(dictionary.language);
  if (query.type === "two-letter-words")
    return { words: dictionary.twoLetterWords().filter(counts).sort(alphabetically(language)) };
  const word = asTiles(query.word, language);
  return { word, listed: isSpellable(word, language) && counts(word) };
}
