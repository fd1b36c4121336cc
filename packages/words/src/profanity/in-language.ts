import { ENGLISH, foldWord, type Language } from "@going-once/languages";
import { unfitIn } from "@going-once/languages/unfit";
import { builtIn } from "../built-in.ts";
import { isRude } from "./rude.ts";

/**
 * The family switch in a room of any language. That language's own words are judged by its own list, since
 * "en retard" is no insult, and whatever is left as English.
 */
export function isRudeText(text: string, language: Language): boolean {
  if (language === ENGLISH) return isRude(text);
  let hasRudeWord = false;
  const rest = text.replace(/[\p{L}\p{M}]+/gu, (typed) => {
    const word = foldWord(typed, language);
    hasRudeWord ||= unfitIn(language).isRude(word);
    return builtIn(language, "dictionary").has(word) && isRude(typed) ? "" : typed;
  });
  return hasRudeWord || isRude(rest);
}
