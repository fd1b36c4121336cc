import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { foldWord, type Language, type Sources } from "@going-once/languages";
import { isFitToSuggest } from "@going-once/languages/unfit";
import { type DataName, dataFile } from "./built-in.ts";
import { MEANINGS_FILE, meaningsFile } from "./meanings.ts";
import { isRude } from "./profanity/rude.ts";
import { SPELLINGS_FILE, spellingsFile } from "./spellings.ts";
import { trieOf } from "./word-set.ts";

/** Renamed into place, so that a running server never reads half a file. */
function writeWhole(file: URL, data: Uint32Array | string): void {
  const draft = new URL(`${file.href}.${process.pid}`);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(draft, data);
  renameSync(draft, file);
}

export function compileLanguage(language: Language, sources: Sources): void {
  const folded = (words: readonly string[]): string[] => words.map((word) => foldWord(word, language));
  const suggestible = (words: readonly string[]): string[] =>
    folded(words).filter((word) => isFitToSuggest(word, language));
  const polite = (words: readonly string[]): string[] => suggestible(words).filter((word) => !isRude(word));
  const write = (name: DataName, words: readonly string[]): void =>
    writeWhole(dataFile(language, `${name}.trie`), trieOf(words, language));

  const dictionary = folded(sources.dictionary);
  const everyday = polite(sources.everyday);
  write("dictionary", dictionary);
  write("all", suggestible(dictionary));
  write("common", [...everyday, ...polite(sources.common)]);
  write("everyday", everyday);
  write("commissions", suggestible(sources.commissions));
  writeWhole(dataFile(language, MEANINGS_FILE), meaningsFile(dictionary, sources.meanings ?? new Map()));
  writeWhole(dataFile(language, SPELLINGS_FILE), spellingsFile(dictionary, sources.written ?? [], language));
}
