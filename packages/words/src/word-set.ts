import { randomUUID } from "node:crypto";
import { ENGLISH, isSpellable, type Language } from "@going-once/languages";
import { SHORTEST_WORD } from "@going-once/rules/letter-auction";
import { type Alphabet, alphabetOf } from "./alphabet.ts";
import { makeTrie, type Trie, trieHas, trieLetters, trieWords } from "./trie.ts";

/** Longer than any word of English, and short enough to tell a word from a line of data. */
export const LONGEST_LISTED = 45;

/** Plain data, so that it can be sent to another thread. */
export interface Part {
  /** No other trie has it, on any thread. */
  readonly key: string;
  readonly trie: Trie;
  /** What `trieLetters` gives, once it has been asked for. */
  letters?: Uint32Array;
  /** Its words up to each length that has been asked for, which are quicker to search. Only a built-in one has them. */
  readonly shorter?: Map<number, Part>;
}

export function partOf(trie: Trie): Part {
  return { key: randomUUID(), trie };
}

export function lettersOf(part: Part, { size }: Alphabet): Uint32Array {
  part.letters ??= trieLetters(part.trie, size);
  return part.letters;
}

interface Filter {
  /** Filters with the same key keep the same words. */
  readonly key: string;
  keeps(word: string): boolean;
}

/** Words as tiles spell them: a view of tries that share no word. Making one copies no host's list. */
export class WordSet {
  readonly alphabet: Alphabet;
  readonly parts: readonly Part[];

  constructor(
    parts: readonly Part[],
    readonly language: Language,
    private readonly longest = LONGEST_LISTED,
    private readonly filter: Filter | null = null,
  ) {
    this.alphabet = alphabetOf(language);
    this.parts = parts.filter(({ trie }) => trie.length > 0);
  }

  /** Sets with the same key hold the same words, so it can name them in a cache. */
  get key(): string {
    return [this.language.id, this.longest, this.filter?.key, ...this.parts.map(({ key }) => key)].join();
  }

  /** `others` must share no word with this set. */
  with(others: WordSet): WordSet {
    return new WordSet([...this.parts, ...others.parts], this.language, this.longest, this.filter);
  }

  upTo(longest: number): WordSet {
    if (longest >= this.longest) return this;
    const shortened = (part: Part): Part => {
      if (part.shorter?.has(longest) === false)
        part.shorter.set(
          longest,
          partOf(trieOf(new WordSet([part], this.language).words(longest), this.language)),
        );
      return part.shorter?.get(longest) ?? part;
    };
    return new WordSet(this.parts.map(shortened), this.language, longest, this.filter);
  }

  /** The words that pass a filter, in place of any earlier one. A census still counts them all. */
  only(filter: Filter): WordSet {
    return new WordSet(this.parts, this.language, this.longest, filter);
  }

  has(word: string): boolean {
    if (this.filter?.keeps(word) === false) return false;
    return word.length <= this.longest && this.parts.some(({ trie }) => trieHas(trie, word, this.alphabet));
  }

  /** The words that these tiles can make, each taken alone. */
  wordsFrom(letters: string, longest = this.longest): string[] {
    return this.list(this.alphabet.count(letters), longest);
  }

  words(longest = this.longest): string[] {
    return this.list(new Int32Array(this.alphabet.size).fill(longest), longest);
  }

  /** How many words it has, and how often each letter comes in them. No word is listed to find out. */
  census(): { words: number; letters: Map<string, number> } {
    const { size, codes } = this.alphabet;
    const totals = codes.map(() => 0);
    let words = 0;
    for (const part of this.parts) {
      const counts = lettersOf(part, this.alphabet).subarray(0, (this.longest + 1) * size);
      for (let at = size; at < counts.length; at++) {
        const count = counts[at] ?? 0;
        totals[at % size] = (totals[at % size] ?? 0) + count;
        words += count / Math.floor(at / size);
      }
    }
    const letters = new Map(codes.map((code, letter) => [String.fromCharCode(code), totals[letter] ?? 0]));
    return { words: Math.round(words), letters };
  }

  private list(rack: Int32Array, longest: number): string[] {
    const words = ([] as string[]).concat(
      ...this.parts.map(({ trie }) => trieWords(trie, rack, Math.min(longest, this.longest), this.alphabet)),
    );
    const kept = this.filter ? words.filter(this.filter.keeps) : words;
    return this.parts.length > 1 ? kept.sort() : kept;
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
  return new WordSet([partOf(trieOf(words, language))], language);
}
