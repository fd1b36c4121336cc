/** A table's row as a spreadsheet copies it, with tabs between its cells. */
export function rowText(cells: readonly string[]): string {
  const flat = cells.map((cell) => cell.replace(/\s+/g, " ").trim());
  return flat.map((cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join("\t");
}
