import type { Entry } from "../meanings/entries.ts";
import { FOOD } from "./food.ts";
import { INTERNET } from "./internet.ts";
import { LIFE } from "./life.ts";
import { SLANG } from "./slang.ts";

/** Words that players expect, and that the published lists or WordNet lack. */
export const MODERN_WORDS: readonly Entry[] = [...FOOD, ...INTERNET, ...SLANG, ...LIFE];
