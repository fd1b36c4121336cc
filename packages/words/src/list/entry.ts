import { foldWord, isSpellable, type Language } from "@going-once/languages";
import type { Message } from "@going-once/rules";
import { SHORTEST_WORD } from "@going-once/rules/letter-auction";
import { LONGEST_LISTED } from "../word-set.ts";
import { articleRemover } from "./articles.ts";
import { message } from "./messages.ts";

/** Why an entry is skipped. */
export type Why =
  | "comment"
  | "title"
  | "header"
  | "total"
  | "blank"
  | "sheet"
  | "ending"
  | "phrase"
  | "short"
  | "long"
  | "digits"
  | "hyphen"
  | "alphabet"
  | "symbols";

export function describe(why: Why, language: Language): Message {
  if (why === "alphabet") return message("skipped.alphabet", endsOf(language));
  return message(`skipped.${why}`, why === "long" ? { most: LONGEST_LISTED } : {});
}

export function endsOf({ alphabet }: Language): { first: string; last: string } {
  return { first: alphabet.charAt(0), last: alphabet.slice(-1) };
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
  /** Only for a table in which several columns could hold the words. */
  readonly columns?: Columns;
}

/** A column's number, from 1, or every column that holds words. */
export type ColumnChoice = number | "all";

export interface Columns {
  readonly read: ColumnChoice;
  readonly choices: { readonly column: number; readonly heading: string; readonly sample: string[] }[];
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

const LETTERS = /^[\p{L}\p{M}\p{Cf}]+$/u;

type Verdict = { word: string; why?: undefined } | { word?: undefined; why: Why };

/** Gives the judge of one language's entries. */
export function judgeIn(language: Language): (text: string) => Verdict {
  const withoutArticle = articleRemover([language]);
  return (text) => {
    if (text.length > LONGEST_ENTRY) return { why: /\s/.test(text) ? "phrase" : "long" };
    const bare = PLAIN.test(text) ? text : withoutArticle(unwrapped(withoutArticle(text)));
    if (!LETTERS.test(bare)) return { why: flaw(bare) };
    const word = foldWord(bare, language);
    if (word === "" || !isSpellable(word, language) || ONLY_ACCENTED.test(bare)) return { why: "alphabet" };
    if (word.length < SHORTEST_WORD) return { why: "short" };
    return word.length > LONGEST_LISTED ? { why: "long" } : { word };
  };
}

function flaw(text: string): Why {
  if (/\p{L}\S*\s+\S*\p{L}/u.test(text)) return "phrase";
  if (/\p{N}/u.test(text)) return "digits";
  return /\p{L}/u.test(text) && /['’‐‑-]/.test(text) ? "hyphen" : "symbols";
}

/** In any alphabet, since a file's layout does not depend on the room. */
export function isWord(text: string): boolean {
  const bare = text.length > LONGEST_ENTRY || PLAIN.test(text) ? text : unwrapped(text);
  return bare.length >= SHORTEST_WORD && bare.length <= LONGEST_LISTED && LETTERS.test(bare);
}
