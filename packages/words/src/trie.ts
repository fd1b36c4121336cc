import type { Alphabet } from "./alphabet.ts";

/**
 * A set of words as one flat array, so that it loads from disk with no parsing. Nodes are in preorder,
 * and each packs its letter, whether a word ends there, and the size of its subtree.
 */
export type Trie = Uint32Array;

const LETTER_BITS = 0b11111;
const ENDS_WORD = 0b100000;
const SIZE_SHIFT = 6;

/** `words` are in this alphabet, sorted and unique. */
export function makeTrie(words: readonly string[], alphabet: Alphabet): Trie {
  const nodes = new Uint32Array(words.reduce((total, word) => total + word.length, 0));
  const open: number[] = [];
  let count = 0;
  const closeDownTo = (depth: number): void => {
    while (open.length > depth) {
      const node = open.pop() ?? 0;
      nodes[node] = (nodes[node] ?? 0) | ((count - node) << SIZE_SHIFT);
    }
  };
  let previous = "";
  for (const word of words) {
    let shared = 0;
    while (shared < previous.length && word[shared] === previous[shared]) shared++;
    closeDownTo(shared);
    for (let at = shared; at < word.length; at++) {
      open.push(count);
      nodes[count++] = alphabet.numberAt(word, at) | (at === word.length - 1 ? ENDS_WORD : 0);
    }
    previous = word;
  }
  closeDownTo(0);
  return nodes.slice(0, count);
}

export function trieHas(trie: Trie, word: string, alphabet: Alphabet): boolean {
  let at = 0;
  let end = trie.length;
  let node = 0;
  for (let depth = 0; depth < word.length; depth++) {
    const letter = alphabet.numberAt(word, depth);
    for (; at < end; at += node >>> SIZE_SHIFT) {
      node = trie[at] ?? 0;
      if ((node & LETTER_BITS) === letter) break;
    }
    if (at >= end) return false;
    end = at + (node >>> SIZE_SHIFT);
    at++;
  }
  return (node & ENDS_WORD) !== 0;
}

/** The words that `rack` (a count for each letter) can make, in alphabetical order. */
export function trieWords(trie: Trie, rack: Int32Array, longest: number, { codes }: Alphabet): string[] {
  const words: string[] = [];
  const left = rack.slice();
  const path: number[] = [];
  const spelt: number[] = [];
  const ends: number[] = [];
  let end = trie.length;
  for (let at = 0; at < trie.length; ) {
    while (at === end) {
      const letter = path.pop() ?? 0;
      spelt.pop();
      left[letter] = (left[letter] ?? 0) + 1;
      end = ends.pop() ?? 0;
    }
    const node = trie[at] ?? 0;
    const letter = node & LETTER_BITS;
    const copies = left[letter] ?? 0;
    if (copies === 0 || path.length === longest) {
      at += node >>> SIZE_SHIFT;
      continue;
    }
    left[letter] = copies - 1;
    path.push(letter);
    spelt.push(codes[letter] ?? 0);
    ends.push(end);
    end = at + (node >>> SIZE_SHIFT);
    at++;
    if (node & ENDS_WORD) words.push(String.fromCharCode(...spelt));
  }
  return words;
}

/** How often each letter comes in the words of each length, at `length * letters + letter`. */
export function trieLetters(trie: Trie, letters: number): Uint32Array {
  const counts: number[] = [];
  const path: number[] = [];
  const ends: number[] = [];
  for (let at = 0; at < trie.length; at++) {
    for (; ends.at(-1) === at; ends.pop()) path.pop();
    const node = trie[at] ?? 0;
    path.push(node & LETTER_BITS);
    ends.push(at + (node >>> SIZE_SHIFT));
    if (!(node & ENDS_WORD)) continue;
    const row = path.length * letters;
    while (counts.length < row + letters) counts.push(0);
    for (const letter of path) counts[row + letter] = (counts[row + letter] ?? 0) + 1;
  }
  return Uint32Array.from(counts);
}
