import { isSlur } from "@going-once/languages/en/slurs";

/** Anyone may open a review, so a slur that was played keeps only its length. */
export function printable(word: string): string {
  return isSlur(word) ? "•".repeat(word.length) : word;
}
