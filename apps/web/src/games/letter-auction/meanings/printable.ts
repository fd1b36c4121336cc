import { isSlur } from "@going-once/languages/en/slurs";

/** On a screen that others read, a slur that was played keeps only its length. */
export function printable(word: string): string {
  return isSlur(word) ? "•".repeat(word.length) : word;
}
