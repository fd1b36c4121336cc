import { withoutAnyArticle } from "./articles.ts";
import { type Entry, isWord, type Layout } from "./entry.ts";
import { headsList, namesOtherColumn, namesWords } from "./headers.ts";
import { type Line, sampleOf, unmarked } from "./lines.ts";
import { share } from "./measures.ts";
import { message } from "./messages.ts";
import { readSpacing, type Spacing } from "./spaced.ts";

/** A word, then a dash, a colon, a bracket, a number or the like, which starts what is said about it. */
const DEFINED =
  /^([^\s,;:=|–—(]{1,60})(?:\s{0,20}[:=–—(]|\s{1,20}(?:-|[[{/<]|\d|(?:n|v|vb|adj|adv)\.\s)|-\s)(?=\s{0,20}\S|\d*$)/;
const DEFINED_PHRASE = /^([^,;]{1,60}?)(?:[:=–—(]| - )/;
const LABEL = /^[^,;:]{1,60}:/;
const ABOUT_THE_FILE =
  /^(title|name|source|author|date|created|exported|updated|version|licen[cs]e|language):/i;
const BETWEEN_SEPARATORS = /[^,;\t|]+/g;
const BETWEEN_SPACES = /\S+/g;
const QUOTED_CELL = /^"[^"]{1,200}"$/;
/** A tournament list's line: the word in capitals, its meaning, and its part of speech and forms in brackets. */
const TOURNAMENT = /^([A-Z]{2,45})[#$+*]?\s[^[]{0,400}\[[a-z]{1,8}[\s\]]/;
/** What a vocabulary list gives after a word, for its plural or its feminine: "-er", "¨-e", "~s". */
const ENDING = /^\s{0,9}[¨"]?[-–~][¨"]?\p{L}{0,5}\s{0,9}$/u;
const MOST_TITLES = 5;

interface Style {
  readonly spacing: Spacing;
  /** Whether most lines are a word, punctuation and a definition. */
  readonly defined: boolean;
  /** Whether "Fruit: apple, fig, pear" names a group, rather than defines FRUIT. */
  readonly grouped: boolean;
  /** Whether most lines hold just one word. */
  readonly single: boolean;
}

/** Reads a list as people type one: a word a line or several, with or without what each means. */
export function asFreeForm(lines: readonly Line[]): Layout {
  const sample = sampleOf(lines);
  const texts = sample.map(({ text }) => withoutAnyArticle(unmarked(text)));
  const labelled = texts.filter((text) => LABEL.test(text) && !text.endsWith(":"));
  const defined = share(texts, (text) => DEFINED.test(text)) >= 0.5;
  const style: Style = {
    spacing: defined ? "phrases" : readSpacing(texts),
    defined,
    grouped: share(labelled, (text) => isWordRun(text.replace(LABEL, ""))) >= 0.8,
    single: share(texts, isWord) >= 0.6,
  };
  const titles = titlesOf(sample, style);
  const definitions = style.spacing === "definitions" || (defined && !style.grouped);
  return {
    name: message(definitions ? "layout.definitions" : "layout.list"),
    entries: entriesOf(lines, style, titles),
  };
}

function isWordRun(text: string): boolean {
  const cells = text.match(BETWEEN_SEPARATORS) ?? [];
  return cells.length >= 3 && share(cells, isWord) > 0.7;
}

/** The line numbers of the titles, headers and file details at the top. */
function titlesOf(sample: readonly Line[], style: Style): Set<number> {
  const titles = new Set<number>();
  for (const [at, line] of sample.slice(0, MOST_TITLES).entries()) {
    const below = sample.slice(at + 1);
    const title = at === 0 && isTitle(line, below, style);
    const detail = !style.defined && ABOUT_THE_FILE.test(line.text);
    if (below.length === 0 || !(title || detail || isHeader(line) || headsList(line, below))) break;
    titles.add(line.line);
  }
  return titles;
}

/** Such as "Word - Meaning". */
function isHeader({ text }: Line): boolean {
  const [first = "", second = "", ...rest] = text.trim().split(/[\s:=–—-]+/);
  return namesWords(first) && namesOtherColumn(second) && rest.length === 0;
}

/** Whether the line is a phrase that stands out from the lines below it. */
function isTitle(line: Line, below: readonly Line[], { spacing, defined }: Style): boolean {
  const text = unmarked(line.text);
  if (!hasPhrase(text) || isWordRun(text) || TOURNAMENT.test(text) || /^\p{L}+\t|\t\p{L}+$/u.test(text))
    return false;
  const apart = line.followedBy !== undefined && !below[0]?.followedBy;
  const capitalised = (each: string): boolean => /^[A-Z][a-z]/.test(each);
  // An article, or an ending, makes no title of the first word.
  const isEntry = withoutAnyArticle(text) !== text || text.split(",").some((cell) => ENDING.test(cell));
  if (spacing !== "phrases" || isEntry)
    return apart || (capitalised(text) && share(below, (each) => capitalised(unmarked(each.text))) < 0.2);
  if (DEFINED.test(text)) return apart && !defined;
  return (
    !/[,;]/.test(text) || (capitalised(text) && share(below, (each) => isWord(unmarked(each.text))) > 0.8)
  );
}

function hasPhrase(text: string): boolean {
  return (text.match(BETWEEN_SEPARATORS) ?? []).some((cell) => /\S\s+\S/.test(cell));
}

/** A line such as "Long vowels, plurals, and rhymes", where a section of a word a line begins. */
function isSubtitle({ text }: Line, above: Line | undefined, below: Line | undefined): boolean {
  const opensSection =
    !above || above.why !== undefined || above.followedBy !== undefined || above.text.endsWith(":");
  const isNumbered = (line: string): boolean => unmarked(line) !== line.trim();
  if (!below || text.length > 200 || isNumbered(text) || !(opensSection || isNumbered(below.text)))
    return false;
  const cells = text.match(BETWEEN_SEPARATORS) ?? [];
  const isEntry = DEFINED.test(text) || text.includes("\t") || cells.some((cell) => ENDING.test(cell));
  return /^\p{Lu}/u.test(text) && cells.length > 1 && hasPhrase(text) && !isEntry && !isWordRun(text);
}

function* entriesOf(lines: readonly Line[], style: Style, titles: ReadonlySet<number>): Iterable<Entry> {
  for (const [at, entry] of lines.entries()) {
    const { line, text } = entry;
    if (titles.has(line)) yield { line, text, why: namesWords(text) ? "header" : "title" };
    else if (entry.why || /^[A-Za-z]+$/.test(text)) yield entry;
    else if (style.single && isSubtitle(entry, lines[at - 1], lines[at + 1]))
      yield { line, text, why: "title" };
    else yield* piecesOf(line, withoutComment(unmarked(text)), style);
  }
}

function withoutComment(text: string): string {
  const comment = text.search(/\s(#|\/\/)/);
  return comment < 0 ? text : text.slice(0, comment).trimEnd();
}

function* piecesOf(line: number, whole: string, style: Style): Iterable<Entry> {
  const { spacing, grouped } = style;
  const label = LABEL.exec(whole)?.[0];
  const heading = label !== undefined && (label === whole || (grouped && /[,;]/.test(whole)));
  if (heading) yield { line, text: label, why: "title" };
  const text = heading ? whole.slice(label.length) : whole;
  // The article stays on the entry: whether it is one depends on the room's language.
  const bare = spacing === "words" ? text : withoutAnyArticle(text);
  const only = soleEntry(bare, style);
  if (only !== undefined) {
    yield { line, text: text.slice(0, text.length - bare.length) + only };
    return;
  }
  for (const [piece] of text.matchAll(spacing === "words" ? BETWEEN_SPACES : BETWEEN_SEPARATORS)) {
    const cell = unmarked(piece).replace(/^(and|or) (?=\S+$)/, "");
    if (ENDING.test(piece) && piece !== text && !/^\s*[-–]/.test(text))
      yield { line, text: piece, why: "ending" };
    else if (cell !== "") yield { line, text: DEFINED.exec(cell)?.[1] ?? cell };
  }
}

/** The line's only entry, when its commas are inside a definition or a quoted cell. */
function soleEntry(text: string, { spacing, defined }: Style): string | undefined {
  if (QUOTED_CELL.test(text)) return isWordRun(text) || spacing === "words" ? undefined : text;
  const listed = TOURNAMENT.exec(text)?.[1];
  if (listed !== undefined) return listed;
  const head = (spacing === "definitions" ? /^([^\s,;:]+)/ : DEFINED).exec(text)?.[1];
  if (head === undefined) return defined ? DEFINED_PHRASE.exec(text)?.[1] : undefined;
  if (spacing === "definitions" && /^\s+[^\s(,;]/.test(text.slice(head.length))) return head;
  // "pear (ripe), fig, plum" is three words, one with an aside.
  const beforeDefinition = text
    .slice(0, 200)
    .replace(/\([^)]*\)|\[[^\]]*\]|\{[^}]*\}|<[^>]*>|[:=–—].*| - .*/g, "");
  return isWordRun(beforeDefinition) ? undefined : head;
}
