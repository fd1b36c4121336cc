// Apart from `index.ts`, so that no page loads these lists.
import type { Language, Unfit } from "./language.ts";
import { UNFIT } from "./unfit-registry.ts";

export function unfitIn({ id }: Language): Unfit {
  const unfit = UNFIT[id];
  if (!unfit) throw new RangeError(`Add "${id}" to languages/unfit-registry.ts`);
  return unfit;
}

/** A slur with no innocent sense counts in no new game, whatever list holds it. */
export function isBanned(word: string, language: Language): boolean {
  const unfit = unfitIn(language);
  return unfit.isSlur(word) && !unfit.hasInnocentSense?.(word);
}

/** Whether a bot, a hint or a commission may use it: a child could read it on a TV. */
export function isFitToSuggest(word: string, language: Language): boolean {
  const unfit = unfitIn(language);
  return !unfit.isRude(word) && !unfit.isAdult?.(word);
}
