// A language's meanings are one file of sorted lines, searched as it is, so that loading it parses nothing.
import { readFile } from "node:fs/promises";
import type { Language, Meaning, PartOfSpeech } from "@going-once/languages";
import { dataFile } from "./built-in.ts";

export const MEANINGS_FILE = "meanings.tsv";

export function meaningsFile(dictionary: readonly string[], meanings: ReadonlyMap<string, Meaning>): string {
  return [...new Set(dictionary)]
    .flatMap((word) => {
      const meaning = meanings.get(word);
      return meaning ? [`${word}\t${meaning.base}\t${meaning.part}\t${meaning.text}\n`] : [];
    })
    .sort()
    .join("");
}

const loaded = new Map<Language, Promise<Buffer>>();

function load(language: Language): Promise<Buffer> {
  const file = loaded.get(language) ?? readFile(dataFile(language, MEANINGS_FILE));
  loaded.set(language, file);
  file.catch(() => loaded.delete(language));
  return file;
}

/** `word` is as tiles spell it. The file is read when it is first needed. */
export async function meaningOf(word: string, language: Language): Promise<Meaning | null> {
  const file = await load(language);
  let [low, high] = [0, file.length];
  while (low < high) {
    const end = file.indexOf("\n", (low + high) >> 1);
    const start = file.lastIndexOf("\n", end - 1) + 1;
    const [found = "", base = "", part, text = ""] = file.toString("utf8", start, end).split("\t");
    if (found === word) return { base, part: part as PartOfSpeech, text };
    if (found < word) low = end + 1;
    else high = start;
  }
  return null;
}
