// Whether a file is a table, and which of its columns holds the words.
import type { Language } from "@going-once/languages";
import { nth } from "@going-once/rules";
import { withoutAnyArticle } from "./articles.ts";
import { parseRows } from "./csv.ts";
import { isWord } from "./entry.ts";
import { isClearlyRather, isForeign, isIn } from "./familiarity.ts";
import { languageNamed, namesOtherColumn, namesWords } from "./headers.ts";
import type { Line } from "./lines.ts";
import { share } from "./measures.ts";

const SEPARATORS = ["\t", ",", ";", "|"];
const MOST_LINES_ABOVE_HEADER = 10;

export interface Table {
  readonly separator: string;
  /** The column to read, from 0. Null if nothing tells the columns apart, so that all their words count. */
  readonly column: number | null;
  /** The header's line, or 0 without one. */
  readonly header: number;
  /** The columns that the header names as a language's. */
  readonly named?: readonly number[];
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

type Finder = (
  rows: readonly Row[],
  separator: string,
  language: Language,
) => Omit<Table, "separator"> | undefined;

export function findTable(
  sample: readonly Line[],
  language: Language,
): (Table & { rows: Row[] }) | undefined {
  const splits = SEPARATORS.filter((separator) => sample.some(({ text }) => text.includes(separator))).map(
    (separator) => ({
      separator,
      rows: sample.map(({ line, text }) => ({ line, cells: cellsOf(text, separator) })),
    }),
  );
  for (const find of [byLanguages, byHeader, bySparseRows, byColumns])
    for (const { separator, rows } of splits) {
      const table = find(rows, separator, language);
      if (table) return { ...table, separator, rows };
    }
  return undefined;
}

function isTerm(cell: string): boolean {
  return isWord(withoutAnyArticle(cell));
}

export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? "");
}

/** The columns in which most cells are a word, with or without an article. */
export function likelyColumns(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return [...Array(width).keys()].filter((each) => share(columnOf(rows, each).filter(Boolean), isTerm) > 0.6);
}

/** The room's language's column, if one is clearly that, and the first is in another. */
function inLanguage(
  rows: readonly Row[],
  columns: readonly number[],
  language: Language,
): number | undefined {
  const first = columnOf(rows, columns[0] ?? 0);
  if (columns.length < 2 || !isForeign(first, language)) return columns[0];
  return columns.find((each) => isClearlyRather(columnOf(rows, each), first, language)) ?? columns[0];
}

/** A header such as "English,French". */
const byLanguages: Finder = (rows, _separator, language) => {
  for (const [at, { line, cells }] of rows.slice(0, MOST_LINES_ABOVE_HEADER).entries()) {
    const named = cells.map(languageNamed);
    const count = named.filter(Boolean).length;
    const below = rows.slice(at + 1);
    const isHeader = count >= 2 || (count === 1 && cells.some(namesOtherColumn) && !cells.some(namesWords));
    // Above it may stand titles, or headings that each span several columns.
    const isTop = rows
      .slice(0, at)
      .every((row) => row.cells.filter(Boolean).length < Math.max(2, cells.length));
    // A list of languages has more of them below.
    const goesOn =
      share(below.flatMap((row) => row.cells).filter(Boolean), (cell) => !!languageNamed(cell)) > 0.5;
    // Two languages and nothing else are an empty table's header. More may be a list of languages.
    const isAligned =
      below.length === 0
        ? count <= 2 && cells.every((cell, each) => !cell || named[each] || namesOtherColumn(cell))
        : share(below, (row) => row.cells.length === cells.length) >= 0.6;
    if (!isHeader || !isTop || goesOn || !isAligned) continue;
    const [columns, likely] = [[...named.keys()].filter((each) => named[each]), likelyColumns(below)];
    const own = columns.find((each) => named[each] === language.id && (count > 1 || likely.includes(each)));
    return { column: own ?? likely[0] ?? nth(columns, 0), header: line, named: columns };
  }
  return undefined;
};

/** A header such as "Word,Meaning". */
const byHeader: Finder = (rows) => {
  for (const [at, { line, cells }] of rows.slice(0, MOST_LINES_ABOVE_HEADER).entries()) {
    const column = cells.findIndex(namesWords);
    const others = cells.filter((cell, index) => cell !== "" && index !== column);
    if (column < 0 || others.length === 0) continue;
    // Words between commas may include WORD, so the other cells or the rows below must agree.
    const below = rows.slice(at + 1);
    const aligned = share(below, (row) => row.cells.length === cells.length) >= 0.8;
    const named = share(others, (cell) => namesOtherColumn(cell) || !!languageNamed(cell));
    const alone = rows.slice(0, at).every((row) => row.cells.filter(Boolean).length < cells.length);
    if (named === 1 || (aligned && (named > 0 || (alone && others.length <= 2 && below.length > 1))))
      return { column, header: line };
  }
  return undefined;
};

/** A column of words, beside one that is filled in for only a few of them. */
const bySparseRows: Finder = (rows) => {
  const [width, filled] = [rows[0]?.cells.length, rows.filter(({ cells }) => cells.slice(1).some(Boolean))];
  const isSparse = filled.length > 0 && filled.length < 0.6 * rows.length;
  const isAligned = rows.every(({ cells }) => cells.length === width);
  const isNotes = filled.some(({ cells }) => cells.slice(1).some((cell) => cell !== "" && !isWord(cell)));
  const isWords = isTerm(rows[0]?.cells[0] ?? "") && !namesWords(rows[0]?.cells[0] ?? "");
  const [first] = rows;
  const header =
    first?.cells.slice(1).some(namesOtherColumn) && /^\p{Lu}/u.test(first.cells[0] ?? "") ? first.line : 0;
  return isSparse && isAligned && isNotes && isWords ? { column: 0, header } : undefined;
};

/** With no known header, one column must hold words, and another describe or translate them. */
const byColumns: Finder = (rows, separator, language) => {
  const split = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const [first, ...below] = split;
  if (!first || below.length === 0 || split.length < 0.6 * rows.length) return undefined;
  const mostly = (column: number, passes: (cell: string) => boolean): boolean =>
    share(columnOf(below, column), passes) > 0.6;
  const columns = [...first.cells.keys()];
  const likely = columns.filter((each) => mostly(each, isTerm));
  const leading = columns.find((each) => !mostly(each, (cell) => cell === "" || isNumber(cell)));
  const isAligned = split.every(({ cells }) => cells.length === columns.length);
  // Words may stand after their definitions, but only in a table whose rows are all alike.
  if (likely.length === 0 || (likely[0] !== leading && !isAligned)) return undefined;

  const others = columns.filter((each) => each !== likely[0]);
  const isNamed = others.some((each) => {
    const cell = first.cells[each] ?? "";
    if (mostly(each, isNumber)) return isWord(cell);
    // "remarks" and "notes" are words too: in lower case, over more words, they are part of the list.
    const cells = columnOf(below, each);
    const isListed =
      /^\p{Ll}/u.test(cell) && mostly(each, isWord) && !describes(cells, columnOf(below, nth(likely, 0)));
    return namesOtherColumn(cell) && first.cells.length <= 3 && !isListed;
  });
  const isCapitalised = isAligned && below.length > 1 && standsOut(first, below);
  const [header, body] = isNamed || isCapitalised ? [first.line, below] : [0, split];
  const words = columnOf(body, nth(likely, 0));
  const described = others.some((each) => describes(columnOf(body, each), words));
  // Flash cards are exported as a word, a tab and its meaning.
  const pairs = (isNamed || separator === "\t") && isAligned && columns.length === 2;
  if (described || pairs) {
    const bare = likely.filter((each) => mostly(each, isWord));
    // "a fruit" beside "pear" defines it.
    const isDefinitionFirst = bare.length === 1 && isIn(columnOf(body, nth(bare, 0)), language);
    return { column: (isDefinitionFirst ? bare[0] : inLanguage(body, likely, language)) ?? 0, header };
  }
  if (!isAligned || likely.length < 2) return undefined;
  const isOwn = (column: number): boolean =>
    likely.every(
      (each) => each === column || isClearlyRather(columnOf(body, column), columnOf(body, each), language),
    );
  return { column: (body.length >= 4 ? likely.find(isOwn) : undefined) ?? null, header };
};

/** "Front,Back" over rows in lower case. */
function standsOut(first: Row, below: readonly Row[]): boolean {
  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell) && isWord(cell);
  const cells = below.flatMap((row) => row.cells).filter(Boolean);
  return (
    first.cells.filter(Boolean).every(isCapitalised) && share(cells, (cell) => /^\p{Ll}/u.test(cell)) > 0.8
  );
}

/** Whether a column is about the words, and not more of them: phrases, numbers, or a few kinds repeated. */
function describes(cells: readonly string[], words: readonly string[]): boolean {
  const repeats = (all: readonly string[]): boolean => all.length >= 4 && new Set(all).size <= all.length / 2;
  if (share(cells, (cell) => cell !== "" && !isWord(cell)) > 0.6) return true;
  return repeats(cells.filter(Boolean)) && !repeats(words);
}

export function isNumber(cell: string): boolean {
  return /^[-+#]?\d[\d.,]*(e[-+]?\d+)?[%)]?$/i.test(cell);
}

function cellsOf(line: string, separator: string): string[] {
  const [row] = parseRows([line], separator);
  return row?.cells ?? [];
}
