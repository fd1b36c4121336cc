// The word lists that this device has used, for next time.
import * as z from "zod/mini";
import { type Preference, preference } from "./preference.ts";
import { readStored } from "./storage.ts";

/** A year of weekly lists. */
const MOST_LISTS = 50;
export const MOST_SAVED_WORDS = 20_000;
/** For all of them: the browser's storage must still have room for seats' tokens. */
const MOST_CHARACTERS = 500_000;

const listSchema = z.object({ name: z.string(), mode: z.enum(["add", "replace"]), text: z.string() });
export type SavedList = z.infer<typeof listSchema>;

/** Latest first. */
export const savedLists: Preference<SavedList[]> = preference("word-lists", z.array(listSchema), []);

/** As another tab may have left them. */
function stored(): SavedList[] {
  return readStored("word-lists", z.array(listSchema)) ?? [];
}

/** The same words are kept once, under their latest name. The oldest lists make room. */
export function saveList(list: SavedList): void {
  let characters = 0;
  const lists = [list, ...stored().filter(({ text }) => text !== list.text)].slice(0, MOST_LISTS);
  savedLists.set(
    lists.filter(({ text }) => {
      characters += text.length;
      return characters <= MOST_CHARACTERS;
    }),
  );
}

export function forgetList(list: SavedList): void {
  savedLists.set(stored().filter(({ text }) => text !== list.text));
}
