import { ENGLISH } from "@going-once/languages";
import { isSlur } from "@going-once/languages/en/slurs";

/**
 * On a screen that others read, a slur that was played keeps only its length. Only in English can one have been:
 * the same letters may be an everyday word of another language.
 */
export function printable(word: string, language: string): string {
  return language === ENGLISH.id && isSlur(word) ? "•".repeat(word.length) : word;
}
