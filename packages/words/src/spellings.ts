// How a word is written, where that differs from its tiles: CŒUR for COEUR.
import { foldWord, isSpellable, type Language } from "@going-once/languages";
import { fieldsOf, sortedLines } from "./sorted-lines.ts";

export const SPELLINGS_FILE = "spellings.tsv";

export function spellingsFile(
  dictionary: readonly string[],
  written: readonly string[],
  language: Language,
): string {
  const unseen = new Set(written.length > 0 ? dictionary : []);
  return sortedLines(
    written.flatMap((text) => {
      const [word, spelling] = [foldWord(text, language), text.toUpperCase()];
      return unseen.delete(word) && spelling !== word && isSpellable(word, language)
        ? [[word, spelling]]
        : [];
    }),
  );
}

/** In capitals, with the accents that the dictionary has for it. `word` is as tiles spell it. */
export async function spellingOf(word: string, language: Language): Promise<string> {
  return (await fieldsOf(word, language, SPELLINGS_FILE))?.[0] ?? word;
}
