// Which language a column is in, where its header does not say.
import { foldWord, LANGUAGES, type Language } from "@going-once/languages";
import { builtIn } from "../built-in.ts";
import { withoutAnyArticle } from "./articles.ts";
import { share } from "./measures.ts";

/** A gap that two columns of one language rarely have. */
const CLEAR_GAP = 0.5;

function familiarity(cells: readonly string[], language: Language): number {
  const known = builtIn(language, "common");
  return share(cells.filter(Boolean), (cell) => known.has(foldWord(withoutAnyArticle(cell), language)));
}

export function isIn(cells: readonly string[], language: Language): boolean {
  return familiarity(cells, language) >= 0.75;
}

/** Whether the first column is in this language, and the second clearly is not. */
export function isClearlyRather(
  cells: readonly string[],
  others: readonly string[],
  language: Language,
): boolean {
  return isIn(cells, language) && familiarity(cells, language) - familiarity(others, language) >= CLEAR_GAP;
}

/** Whether the column is in another language that can be played. Made-up words are in none. */
export function isForeign(cells: readonly string[], language: Language): boolean {
  const known = familiarity(cells, language);
  return LANGUAGES.some((other) => other !== language && familiarity(cells, other) - known >= CLEAR_GAP);
}
