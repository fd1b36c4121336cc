import { readFileSync } from "node:fs";
import type { Language } from "@going-once/languages";
import { partOf, WordSet } from "./word-set.ts";

export const LEVELS = ["everyday", "common", "all"] as const;
export type Level = (typeof LEVELS)[number];
export type DataName = "dictionary" | "commissions" | Level;

/** `data/` is one folder up from this file, and also one folder up from the bundle in `dist/server`. */
export function dataFile({ id }: Language, name: string): URL {
  return new URL(`../data/${id}/${name}`, import.meta.url);
}

export function readData(language: Language, name: string): Buffer {
  try {
    return readFileSync(dataFile(language, name));
  } catch (cause) {
    throw new Error('The dictionary is missing or damaged. Run "npm run build --prefix packages/words".', {
      cause,
    });
  }
}

const loaded = new Map<string, WordSet>();

/** Each file is read when it is first used. */
export function builtIn(language: Language, name: DataName): WordSet {
  const key = `${language.id}/${name}`;
  let words = loaded.get(key);
  if (!words) {
    const trie = new Uint32Array(new Uint8Array(readData(language, `${name}.trie`)).buffer);
    words = new WordSet([{ ...partOf(trie), shorter: new Map() }], language);
    loaded.set(key, words);
  }
  return words;
}
