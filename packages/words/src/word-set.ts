import { ENGLISH, isSpellable, type Language } from "@going-once/languages";
import { SHORTEST_WORD } from "@going-once/rules/letter-auction";
import { type Alphabet, alphabetOf } from "./alphabet.ts";
import { makeTrie, type Trie, trieHas, trieWords } from "./trie.ts";

/** Longer than any word of English, and short enough to tell a word from a line of data. */
export const LONGEST_LISTED = 45;

/** Words as tiles spell them. No word is in two of the tries, so a room can add to a shared one without a copy. */
export class WordSet {
  readonly alphabet: Alphabet;
  private readonly tries: readonly Trie[];

  constructor(
    tries: readonly Trie[],
    readonly language: Language,
  ) {
    this.alphabet = alphabetOf(language);
    this.tries = tries.filter((trie) => trie.length > 0);
  }

  /** `others` must share no word with this set. */
  with(others: WordSet): WordSet {
    return new WordSet([...this.tries, ...others.tries], this.language);
  }

  has(word: string): boolean {
    return this.tries.some((trie) => trieHas(trie, word, this.alphabet));
  }

  /** The words that these tiles can make, each taken alone. */
  wordsFrom(letters: string, longest: number = LONGEST_LISTED): string[] {
    return this.list(this.alphabet.count(letters), longest);
  }

  words(longest: number = LONGEST_LISTED): string[] {
    return this.list(new Int32Array(this.alphabet.size).fill(longest), longest);
  }

  private list(rack: Int32Array, longest: number): string[] {
    const words = ([] as string[]).concat(
      ...this.tries.map((trie) => trieWords(trie, rack, longest, this.alphabet)),
    );
    return this.tries.length > 1 ? words.sort() : words;
  }
}

/** Takes words in any order, and leaves out what tiles cannot spell. */
export function trieOf(words: readonly string[], language: Language): Trie {
  const isPlayable = (word: string): boolean =>
    word.length >= SHORTEST_WORD && word.length <= LONGEST_LISTED && isSpellable(word, language);
  const sorted = words.filter(isPlayable).sort();
  return makeTrie(
    sorted.filter((word, at) => word !== sorted[at - 1]),
    alphabetOf(language),
  );
}

/** A set of these words, with no profanity filter. */
export function wordSetOf(words: readonly string[], language: Language = ENGLISH): WordSet {
  return new WordSet([trieOf(words, language)], language);
}
