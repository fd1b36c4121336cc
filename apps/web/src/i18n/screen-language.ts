import { ENGLISH, languageIds } from "@going-once/languages";
import * as z from "zod/mini";
import { type Preference, preference } from "../device/preference.ts";

/** The first of these BCP 47 tags that we have, in any of its regions. */
export function bestLanguage(tags: readonly string[]): string {
  const ids = tags.flatMap((tag) => [tag, tag.replace(/-.*/, "")]).map((tag) => tag.toLowerCase());
  return ids.flatMap((tag) => languageIds().filter((id) => id.toLowerCase() === tag))[0] ?? ENGLISH.id;
}

/** The language of this device's screens: the browser's, until somebody chooses. */
export const screenLanguage: Preference<string> = preference(
  "language",
  z.enum(languageIds()),
  bestLanguage(globalThis.navigator?.languages ?? []),
);
