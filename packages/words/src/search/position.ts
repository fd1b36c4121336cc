import { scoreOfLength } from "@going-once/rules/letter-auction";
import type { Alphabet } from "../alphabet.ts";

export interface Candidate {
  readonly word: string;
  readonly alphabet: Alphabet;
  readonly length: number;
  readonly score: number;
  /** A bit for each letter that the word holds at least once, twice, three and four times. */
  readonly once: number;
  readonly twice: number;
  readonly thrice: number;
  readonly more: number;
}

/** Tiles still to use, and the words still worth trying with them. */
export interface Position {
  readonly rack: Int32Array;
  readonly tiles: number;
  readonly candidates: readonly Candidate[];
}

export function candidateOf(word: string, alphabet: Alphabet): Candidate {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let more = 0;
  for (let at = 0; at < word.length; at++) {
    const bit = 1 << alphabet.numberAt(word, at);
    more |= thrice & bit;
    thrice |= twice & bit;
    twice |= once & bit;
    once |= bit;
  }
  return {
    word,
    alphabet,
    length: word.length,
    score: scoreOfLength(word.length),
    once,
    twice,
    thrice,
    more,
  };
}

/** The rack's words, less the anagrams that could never be laid: a rack that holds their letters once needs one. */
export function candidatesOf(words: readonly string[], rack: Int32Array, alphabet: Alphabet): Candidate[] {
  // A number that names a set of the rack's tiles: a digit for each letter, in the base of its copies and one.
  const places: number[] = [];
  let sets = 1;
  for (const copies of rack) {
    places.push(sets);
    sets *= copies + 1;
  }
  if (sets > Number.MAX_SAFE_INTEGER) return words.map((word) => candidateOf(word, alphabet));
  const [underTwo, underFour] = [fewerThan(rack, 2), fewerThan(rack, 4)];
  const single = new Set<number>();
  const candidates: Candidate[] = [];
  // The last of them is kept, as it is the one that a search of them all would give.
  for (const word of words.toReversed()) {
    let set = 0;
    for (let at = 0; at < word.length; at++) set += places[alphabet.numberAt(word, at)] ?? 0;
    if (single.has(set)) continue;
    const candidate = candidateOf(word, alphabet);
    if ((candidate.once & underTwo) | (candidate.twice & underFour)) single.add(set);
    candidates.push(candidate);
  }
  return candidates.reverse();
}

export function letterAt({ word, alphabet }: Candidate, at: number): number {
  return alphabet.numberAt(word, at);
}

export function scoreOf(words: readonly Candidate[]): number {
  return words.reduce((total, { score }) => total + score, 0);
}

/** The position once these words are laid. They are no longer candidates: a word counts once. */
export function afterLaying(position: Position, laid: readonly Candidate[]): Position {
  const rack = position.rack.slice();
  let tiles = position.tiles;
  for (const word of laid) {
    tiles -= word.length;
    for (let at = 0; at < word.length; at++) rack[letterAt(word, at)] = (rack[letterAt(word, at)] ?? 0) - 1;
  }
  const [none, underTwo, underThree] = [fewerThan(rack, 1), fewerThan(rack, 2), fewerThan(rack, 3)];
  const candidates: Candidate[] = [];
  for (const each of position.candidates) {
    if ((each.once & none) | (each.twice & underTwo) | (each.thrice & underThree)) continue;
    if (each.more && each.alphabet.count(each.word).some((count, letter) => count > (rack[letter] ?? 0)))
      continue;
    if (!laid.includes(each)) candidates.push(each);
  }
  return { rack, tiles, candidates };
}

function fewerThan(rack: Int32Array, copies: number): number {
  let letters = 0;
  for (let letter = 0; letter < rack.length; letter++)
    if ((rack[letter] ?? 0) < copies) letters |= 1 << letter;
  return letters;
}

/** For each letter, how many of the candidates hold it. */
export function wordsPerLetter({ rack, candidates }: Position): number[] {
  const counts = new Array<number>(rack.length).fill(0);
  for (const { once } of candidates) {
    for (let bits = once; bits !== 0; bits &= bits - 1) {
      const letter = lowestLetter(bits);
      counts[letter] = (counts[letter] ?? 0) + 1;
    }
  }
  return counts;
}

/** A number for each letter. */
export type Prices = Float64Array;

export function priceOf(word: Candidate, prices: Prices): number {
  const { once, twice, thrice, more } = word;
  if (more === 0) return sumOf(once, prices) + sumOf(twice, prices) + sumOf(thrice, prices);
  let price = 0;
  for (let at = 0; at < word.length; at++) price += prices[letterAt(word, at)] ?? 0;
  return price;
}

function sumOf(letters: number, prices: Prices): number {
  let sum = 0;
  for (let bits = letters; bits !== 0; bits &= bits - 1) sum += prices[lowestLetter(bits)] ?? 0;
  return sum;
}

function lowestLetter(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
