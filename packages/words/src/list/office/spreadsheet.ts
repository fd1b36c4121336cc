import { rowText } from "./rows.ts";

/** The reader fills in every empty cell, so one stray value far down and to the right would take gigabytes. */
const MOST_CELLS = 5_000_000;

/** At least as many as the rectangle that holds all of a sheet's cells. */
function cellsIn(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, tag, attributes = ""] of xml.matchAll(/<(?:[^\s<>:]{1,99}:)?(c|row)(?=[\s/>])([^<]*)/g)) {
    const places = [...attributes.matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)];
    if (places.length === 0 && tag === "row") rows++;
    if (places.length === 0 && tag === "c") columns++;
    for (const [, place = ""] of places) {
      const [, letters = "", row = Infinity] = /^([A-Z]{0,3})(\d+)$/.exec(place) ?? [];
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
  }
  return rows * Math.max(1, columns);
}

export function isTooWide(parts: Readonly<Record<string, Buffer>>): boolean {
  return Object.values(parts).reduce((sum, part) => sum + cellsIn(part.toString()), 0) > MOST_CELLS;
}

/** The first sheet that holds anything, a line a row, and the names of the others that do. */
export async function readSpreadsheet(file: Buffer): Promise<{ text: string; otherSheets: string[] }> {
  const { default: readXlsxFile } = await import("read-excel-file/node");
  const sheets = await readXlsxFile(file);
  const [first, ...others] = sheets.filter(({ data }) =>
    data.some((row) => row.some((cell) => cell !== null)),
  );
  const rows = (first?.data ?? []).map((row) =>
    // Excel stores a typed TRUE as a truth value, and a date is no word.
    rowText(row.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "")))),
  );
  return { text: rows.join("\n"), otherSheets: others.map(({ sheet }) => sheet) };
}
