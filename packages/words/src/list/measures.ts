// Measures of a file's first lines, from which its layout is guessed.
import { ENGLISH, foldWord } from "@going-once/languages";

/** The part of the items that pass, from 0 to 1. */
export function share<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter((item) => passes(item)).length / items.length;
}

export function isSorted(texts: readonly string[]): boolean {
  const words = texts.map((each) => foldWord(each, ENGLISH));
  return words.every((word, at) => word >= (words[at - 1] ?? ""));
}
