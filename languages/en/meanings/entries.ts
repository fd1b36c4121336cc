import type { PartOfSpeech } from "../../language.ts";
import { withEnding, withS } from "./inflect.ts";

export interface Entry {
  readonly word: string;
  readonly part: PartOfSpeech;
  readonly text: string;
  readonly forms: readonly string[];
}

const PARTS: Readonly<Record<string, PartOfSpeech>> = {
  n: "noun",
  u: "noun",
  v: "verb",
  d: "verb",
  a: "adjective",
  c: "adjective",
  r: "adverb",
  x: "other",
};

function formsOf(word: string, kind: string): string[] {
  if (kind === "n") return [withS(word)];
  if (kind === "c") return [withEnding(word, "ER"), withEnding(word, "EST")];
  const doubles = kind === "d" || undefined;
  return "vd".includes(kind)
    ? [withS(word), withEnding(word, "ED", doubles), withEnding(word, "ING", doubles)]
    : [];
}

/**
 * Reads entries such as `vlog nv a diary in videos`, between line ends or bars: a word, its kinds and its meaning.
 * The kinds give its forms: `n` a noun with a plural, `u` one without, `v` a verb, `d` a longer verb that
 * doubles its last letter, `a` an adjective, `c` one that compares, `r` an adverb, `x` any other word.
 * Other forms and spellings follow the word, after slashes.
 */
export function entries(table: string): Entry[] {
  return table
    .trim()
    .split(/\s*[\n|]\s*/)
    .map((entry) => {
      const [, words = "", kinds = "", text = ""] = /^([a-z/]+) ([nuvdacrx]+) (.+)$/.exec(entry) ?? [];
      const part = PARTS[kinds.charAt(0)];
      if (!part) throw new SyntaxError(`"${entry}" is not a word, its kinds and a meaning`);
      const [word = "", ...others] = words.toUpperCase().split("/");
      return { word, part, text, forms: [...others, ...[...kinds].flatMap((kind) => formsOf(word, kind))] };
    });
}
