// A file of sorted lines, each a word and its fields between tabs. It is searched as it is, so loading it parses nothing.
import { readFile } from "node:fs/promises";
import type { Language } from "@going-once/languages";
import { dataFile } from "./built-in.ts";

export function sortedLines(rows: readonly (readonly string[])[]): string {
  return rows
    .map((row) => `${row.join("\t")}\n`)
    .sort()
    .join("");
}

const loaded = new Map<string, Promise<Buffer>>();

function load(url: URL): Promise<Buffer> {
  const file = loaded.get(url.href) ?? readFile(url);
  loaded.set(url.href, file);
  file.catch(() => loaded.delete(url.href));
  return file;
}

/** The fields after `word`, which is as tiles spell it. The file is read when it is first needed. */
export async function fieldsOf(word: string, language: Language, name: string): Promise<string[] | null> {
  const file = await load(dataFile(language, name));
  let [low, high] = [0, file.length];
  while (low < high) {
    const end = file.indexOf("\n", (low + high) >> 1);
    const start = file.lastIndexOf("\n", end - 1) + 1;
    const [found = "", ...fields] = file.toString("utf8", start, end).split("\t");
    if (found === word) return fields;
    if (found < word) low = end + 1;
    else high = start;
  }
  return null;
}
