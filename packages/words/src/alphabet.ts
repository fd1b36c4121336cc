import type { Language } from "@going-once/languages";

/** A letter's number takes five bits of a trie's node, and one bit of a 32-bit mask in the search. */
const MOST_LETTERS = 32;

/** A language's letters, numbered in the order in which strings sort. */
export class Alphabet {
  readonly size: number;
  /** The character code of each number. */
  readonly codes: readonly number[];
  private readonly numbers: Int8Array;

  constructor(private readonly letters: string) {
    if (letters.length > MOST_LETTERS)
      throw new RangeError(`An alphabet has ${MOST_LETTERS} letters at most`);
    this.size = letters.length;
    this.codes = [...letters].sort().map((letter) => letter.charCodeAt(0));
    this.numbers = new Int8Array(Math.max(...this.codes) + 1).fill(-1);
    for (const [number, code] of this.codes.entries()) this.numbers[code] = number;
  }

  /** The number of a word's letter, or -1 if it is none of these. */
  numberAt(word: string, at: number): number {
    return this.numbers[word.charCodeAt(at)] ?? -1;
  }

  /** How many there are of each letter. */
  count(tiles: string): Int32Array {
    const counts = new Int32Array(this.size);
    for (let at = 0; at < tiles.length; at++) {
      const letter = this.numberAt(tiles, at);
      if (letter < 0) throw new RangeError(`A rack holds only ${this.letters}, not "${tiles[at]}"`);
      counts[letter] = (counts[letter] ?? 0) + 1;
    }
    return counts;
  }
}

const alphabets = new Map<string, Alphabet>();

export function alphabetOf({ alphabet }: Language): Alphabet {
  const known = alphabets.get(alphabet) ?? new Alphabet(alphabet);
  alphabets.set(alphabet, known);
  return known;
}
