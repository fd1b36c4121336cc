import type { Language, Meaning, PartOfSpeech } from "@going-once/languages";
import { fieldsOf, sortedLines } from "./sorted-lines.ts";

export const MEANINGS_FILE = "meanings.tsv";

export function meaningsFile(dictionary: readonly string[], meanings: ReadonlyMap<string, Meaning>): string {
  return sortedLines(
    [...new Set(dictionary)].flatMap((word) => {
      const meaning = meanings.get(word);
      return meaning ? [[word, meaning.base, meaning.part, meaning.text]] : [];
    }),
  );
}

/** `word` is as tiles spell it. */
export async function meaningOf(word: string, language: Language): Promise<Meaning | null> {
  const fields = await fieldsOf(word, language, MEANINGS_FILE);
  if (!fields) return null;
  const [base = "", part, text = ""] = fields;
  return { base, part: part as PartOfSpeech, text };
}
