import { foldWord, LANGUAGES, type Language } from "@going-once/languages";
import { type Dictionary, dictionaryOf, type ListMode } from "./dictionary.ts";
import type { Trie } from "./trie.ts";
import { trieOf, WordSet } from "./word-set.ts";

/** A room's list in shared memory: one thread builds it, and the others use it without a copy. */
export interface PackedDictionary {
  readonly mode: ListMode;
  /** By `keyOf`. A room may change its language at any time, and looking a word up cannot wait. */
  readonly tries: Readonly<Record<string, Trie>>;
}

/** Languages that spell alike share a trie. */
function keyOf({ alphabet, speltOut }: Language): string {
  return JSON.stringify([alphabet, speltOut]);
}

function shared(trie: Trie): Trie {
  const copy = new Uint32Array(new SharedArrayBuffer(trie.byteLength));
  copy.set(trie);
  return copy;
}

export function packDictionary(list: readonly string[], mode: ListMode): PackedDictionary {
  const tries: Record<string, Trie> = {};
  for (const language of LANGUAGES)
    tries[keyOf(language)] ??= shared(
      trieOf(
        list.map((word) => foldWord(word, language)),
        language,
      ),
    );
  return { mode, tries };
}

export function unpackDictionary({ mode, tries }: PackedDictionary, language: Language): Dictionary {
  const trie = tries[keyOf(language)];
  return dictionaryOf(new WordSet(trie ? [trie] : [], language), mode);
}
