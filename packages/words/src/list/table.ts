import type { Language } from "@going-once/languages";
import { nth, type Refusal } from "@going-once/rules";
import { parseRows } from "./csv.ts";
import type { ColumnChoice, Entry, Layout } from "./entry.ts";
import { columnOf, findTable, isNumber, likelyColumns, type Table } from "./find-table.ts";
import { asFreeForm } from "./free-form.ts";
import { type Line, sampleOf } from "./lines.ts";
import { message, refuse } from "./messages.ts";

/**
 * Reads the lines as a spreadsheet's rows, if they are: then one column holds the words, and the host may say which.
 */
export function asTable(
  lines: readonly Line[],
  language: Language,
  choice: ColumnChoice | undefined,
): Layout | Refusal | undefined {
  const table = findTable(sampleOf(lines), language);
  if (!table) return typeof choice === "number" && choice > 1 ? refuse("no-such-column.no-table") : undefined;
  const body = table.rows.filter(({ line }) => line > table.header);
  const headings = table.rows.find(({ line }) => line === table.header)?.cells;
  const width = Math.max(...table.rows.map(({ cells }) => cells.length));
  if (typeof choice === "number" && choice > width) return refuse("no-such-column", { columns: width });

  const likely = [...new Set([...likelyColumns(body), table.column ?? [], table.named ?? []].flat())].sort(
    (a, b) => a - b,
  );
  const choices = likely.map((at) => ({
    column: at + 1,
    heading: headings?.[at] ?? "",
    sample: columnOf(body, at).filter(Boolean).slice(0, 3),
  }));
  const column = choice ?? (table.column === null ? "all" : table.column + 1);
  const columns = choices.length > 1 ? { columns: { read: column, choices } } : {};
  if (column !== "all") {
    const name = table.separator === "|" ? message("layout.markdown") : message("layout.table", { column });
    return { name, entries: entriesOf(lines, table, [column - 1]), ...columns };
  }
  // Rows of bare words are a list, whose later lines need not keep to the columns.
  if (table.column === null && table.header === 0) return { ...asFreeForm(lines), ...columns };
  return { name: message("layout.all-columns"), entries: entriesOf(lines, table, likely), ...columns };
}

function* entriesOf(
  lines: readonly Line[],
  { separator, header }: Table,
  columns: readonly number[],
): Iterable<Entry> {
  for (const { line, text, why } of lines.filter(({ line }) => line <= header)) {
    yield { line, text, why: why ?? (line === header ? "header" : "title") };
  }
  const body = lines.filter(({ line }) => line > header);
  if (body.length === 0) return;
  let at = 0;
  let above: readonly string[] = [];
  for (const { cells, lineCount } of parseRows(
    body.map(({ text }) => text),
    separator,
  )) {
    const { line, text, why } = nth(body, at);
    const chosen = columns.flatMap((column) => cells[column] || []);
    at += lineCount;
    if (why) yield { line, text, why };
    else if (at === body.length && isTotal(cells, above)) yield { line, text, why: "total" };
    else if (chosen.length === 0) yield { line, text, why: "blank" };
    else for (const cell of chosen) yield { line, text: cell };
    above = cells;
  }
}

/** TOTAL may be a listed word, so a totals row must also have a number, and fewer cells than the row above. */
function isTotal(cells: readonly string[], above: readonly string[]): boolean {
  const label = /^(grand )?(totals?|sum)$/i.test(cells.find(Boolean) ?? "");
  return label && cells.some(isNumber) && cells.filter(Boolean).length < above.filter(Boolean).length;
}
