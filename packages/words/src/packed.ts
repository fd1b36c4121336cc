import { ENGLISH, type Language, languageOf } from "@going-once/languages";
import { type Dictionary, dictionaryOf, type ListMode, ownWords } from "./dictionary.ts";
import type { Trie } from "./trie.ts";
import { trieOf, WordSet } from "./word-set.ts";

/** A room's dictionary in shared memory: one thread builds it, and the others use it without a copy. */
export interface PackedDictionary {
  readonly language: string;
  readonly mode: ListMode;
  readonly own: Trie;
}

export function packDictionary(
  list: readonly string[],
  mode: ListMode,
  language: Language = ENGLISH,
): PackedDictionary {
  const trie = trieOf(ownWords(list, mode, language), language);
  const own = new Uint32Array(new SharedArrayBuffer(trie.byteLength));
  own.set(trie);
  return { language: language.id, mode, own };
}

export function unpackDictionary({ language, mode, own }: PackedDictionary): Dictionary {
  return dictionaryOf(new WordSet([own], languageOf(language)), mode);
}
