import { ENGLISH, foldWord } from "@going-once/languages";
import type { Message } from "@going-once/rules";
import { SHORTEST_WORD } from "@going-once/rules/letter-auction";
import { LONGEST_LISTED } from "../word-set.ts";
import { message } from "./messages.ts";

/** Why an entry is skipped. */
export type Why =
  | "comment"
  | "title"
  | "header"
  | "total"
  | "blank"
  | "phrase"
  | "short"
  | "long"
  | "digits"
  | "hyphen"
  | "alphabet"
  | "symbols";

export function describe(why: Why): Message {
  return message(`skipped.${why}`, why === "long" ? { most: LONGEST_LISTED } : {});
}

/** Text that should be one word. `why` is set if the layout rules it out, as with a title. */
export interface Entry {
  readonly line: number;
  readonly text: string;
  readonly why?: Why;
}

/** One way to read a file. */
export interface Layout {
  /** Completes "Read as …". */
  readonly name: Message;
  readonly entries: Iterable<Entry>;
}

/** A longer entry is skipped unread, which bounds the time that the patterns here can take. */
const LONGEST_ENTRY = 120;
const PLAIN = /^[A-Za-z]+$/;
/** No word to fold: this is how Cyrillic or Greek looks when it is read as Windows-1252. */
const ONLY_ACCENTED = /^[À-ÿ]{3,}$/;
/** Quotes, brackets and emphasis around a word, and punctuation or a word list's marks (#, $, +) after it. */
const WRAPPING = /^["“”„«»*_`[({\s]+|["“”«»*_`\])}.!?#$+\s]+$/g;

export function unwrapped(text: string): string {
  return text.replace(WRAPPING, "").replace(/^['‘](.*)['’]$/, "$1");
}

export function judge(text: string): { word: string; why?: undefined } | { word?: undefined; why: Why } {
  if (text.length > LONGEST_ENTRY) return { why: /\s/.test(text) ? "phrase" : "long" };
  const bare = PLAIN.test(text) ? text : unwrapped(text);
  if (!/^[\p{L}\p{M}\p{Cf}]+$/u.test(bare)) return { why: flaw(bare) };
  const word = foldWord(bare, ENGLISH);
  if (!PLAIN.test(word) || ONLY_ACCENTED.test(bare)) return { why: "alphabet" };
  if (word.length < SHORTEST_WORD) return { why: "short" };
  return word.length > LONGEST_LISTED ? { why: "long" } : { word };
}

function flaw(text: string): Why {
  if (/\p{L}\S*\s+\S*\p{L}/u.test(text)) return "phrase";
  if (/\p{N}/u.test(text)) return "digits";
  return /\p{L}/u.test(text) && /['’‐‑-]/.test(text) ? "hyphen" : "symbols";
}

export function isWord(text: string): boolean {
  return judge(text).word !== undefined;
}
