// A host's list in shared memory: one thread builds it, and the others use it without a copy.
import { foldWord, LANGUAGES, type Language } from "@going-once/languages";
import { sum } from "@going-once/rules";
import { LEVELS, type Level } from "./built-in.ts";
import { type Dictionary, dictionaryOf, type ListMode } from "./dictionary.ts";
import type { Trie } from "./trie.ts";
import { listedIn } from "./vocabulary.ts";
import { lettersOf, type Part, partOf, trieOf, WordSet } from "./word-set.ts";

/** By language: a room may change its language at any time, and looking a word up cannot wait. */
export type PackedList = Readonly<Record<string, Part>>;

/** What a list gives to each vocabulary, in one language and mode. */
export type PackedLevels = Readonly<Partial<Record<Level, Part>>>;

export interface PackedDictionary {
  readonly list: PackedList;
  readonly mode: ListMode;
  /** Without them, whoever asks for a vocabulary works it out. */
  readonly levels?: PackedLevels;
}

function shared(numbers: Uint32Array): Uint32Array {
  const copy = new Uint32Array(new SharedArrayBuffer(numbers.byteLength));
  copy.set(numbers);
  return copy;
}

/** Tries often come out alike, as when a list has no accents or no rude word, and one copy then serves. */
function sharedPart(trie: Trie, others: readonly Part[]): Part {
  const bytesOf = ({ buffer, byteOffset, byteLength }: Trie) => Buffer.from(buffer, byteOffset, byteLength);
  const twin = others.find((other) => bytesOf(other.trie).equals(bytesOf(trie)));
  return twin ? { key: twin.key, trie: twin.trie } : partOf(shared(trie));
}

export function packList(words: readonly string[]): PackedList {
  const bySpelling = new Map<string, Part>();
  const partIn = (language: Language): Part => {
    const spelling = JSON.stringify([language.alphabet, language.speltOut]);
    const folded = (): string[] => words.map((word) => foldWord(word, language));
    const part = bySpelling.get(spelling) ?? sharedPart(trieOf(folded(), language), [...bySpelling.values()]);
    bySpelling.set(spelling, part);
    return part;
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language.id, partIn(language)]));
}

export function packLevels(packed: PackedDictionary, language: Language): PackedLevels {
  const dictionary = unpackDictionary(packed, language);
  const levels: Partial<Record<Level, Part>> = {};
  for (const level of LEVELS) {
    const [part] = listedIn(dictionary, level).parts;
    if (!part) continue;
    const others = [...dictionary.own.parts, ...Object.values(levels)];
    levels[level] = { ...sharedPart(part.trie, others), letters: lettersOf(part, dictionary.own.alphabet) };
  }
  return levels;
}

/** It copies nothing and lists no word, so it can be done for every move. */
export function unpackDictionary({ list, mode, levels }: PackedDictionary, language: Language): Dictionary {
  const setOf = (part: Part | undefined): WordSet => new WordSet(part ? [part] : [], language);
  const sets = levels && Object.fromEntries(LEVELS.map((level) => [level, setOf(levels[level])]));
  return dictionaryOf(setOf(list[language.id]), mode, sets);
}

/** The memory that these take together. */
export function packedBytes(packs: readonly (PackedList | PackedLevels)[]): number {
  const parts = new Map(packs.flatMap((pack) => Object.values(pack)).map((part) => [part.key, part]));
  return sum([...parts.values()].map(({ trie, letters }) => trie.byteLength + (letters?.byteLength ?? 0)));
}
