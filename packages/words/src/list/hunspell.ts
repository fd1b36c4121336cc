import type { Entry, Layout } from "./entry.ts";
import { type Line, sampleOf } from "./lines.ts";
import { share } from "./measures.ts";
import { message } from "./messages.ts";

const COUNT = /^\d{1,8}(\s|$)/;
/** A stem, then flags that stand for its endings, or fields such as "po:noun". */
const FLAGGED = /^[^\s/]+(\/\S+(\s|$)|\s+[a-z]{2}:\S)/;
/** Without the count, "his/her" must not pass for a stem and its flags. */
const PLAINLY_FLAGGED = /^\S*\p{Ll}\/[A-Z\d,]+$/u;

/** A spelling checker's `.dic` file. Its endings are in another file, so only the stems can be read. */
export function asHunspell(lines: readonly Line[]): Layout | undefined {
  const [first, ...below] = sampleOf(lines);
  if (!first) return undefined;
  const isCounted = COUNT.test(first.text) && share(below, ({ text }) => COUNT.test(text)) < 0.5;
  const isHunspell = isCounted
    ? below.some(({ text }) => FLAGGED.test(text)) && /^\d+\s*($|#)/.test(first.text)
    : share([first, ...below], ({ text }) => PLAINLY_FLAGGED.test(text)) >= 0.3;
  if (!isHunspell) return undefined;
  return { name: message("layout.hunspell"), entries: stemsOf(lines, isCounted ? first.line : 0) };
}

function* stemsOf(lines: readonly Line[], count: number): Iterable<Entry> {
  for (const { line, text, why } of lines) {
    if (line === count) yield { line, text, why: "header" };
    else if (why || /^[\s/]/.test(text)) yield { line, text, why: "comment" };
    else yield { line, text: text.split(/\/|\t| [a-z]{2}:/, 1).join("") };
  }
}
