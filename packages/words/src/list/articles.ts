import { LANGUAGES, type Language } from "@going-once/languages";

/** One word, and then the end of the entry or the start of what is said about it. */
const BEFORE_ONE_WORD = String.raw`(?=[\p{L}\p{M}]{2,45} {0,20}(?:$|[,;:=–—(\[\t]| - ))`;

/** Takes "the" from "the dog", "el/la" from "el/la artista" and "l’" from "l’eau". A longer phrase stays whole. */
export function articleRemover(languages: readonly Pick<Language, "articles">[]): (text: string) => string {
  const articles = languages.flatMap(({ articles }) => articles);
  if (articles.length === 0) return (text) => text;
  const any = `(?:${articles.join("|").replaceAll("'", "['’]")})`;
  const pattern = new RegExp(
    String.raw`^(?:\(${any}\) |(?:${any}/)?${any}(?:(?<=['’])| )) {0,3}${BEFORE_ONE_WORD}`,
    "iu",
  );
  return (text) => text.replace(pattern, "");
}

/** For telling a file's layout, since its columns may be in any language. */
export const withoutAnyArticle: (text: string) => string = articleRemover(LANGUAGES);
