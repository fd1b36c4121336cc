import { en } from "./en/language.ts";
import { es } from "./es/language.ts";
import { fr } from "./fr/language.ts";
import type { Language } from "./language.ts";

/** In the order in which they are offered. */
export const LANGUAGES: readonly Language[] = [en, es, fr];
