import { ENGLISH, foldWord, languageIds } from "@going-once/languages";
import { isWord, unwrapped } from "./entry.ts";
import { type Line, unmarked } from "./lines.ts";
import { isSorted, share } from "./measures.ts";

const WORDS =
  /^((THE|MY|OUR|NEW|CUSTOM|ENGLISH|VALID|SPELLING) )?(WORDS?|WORD[ _]?LIST|HEADWORDS?|TERMS?|LEMMA|VOCAB(ULARY)?|MOTS?|WORT|WORTER|PALABRAS?)$/;
const OTHER =
  /^(#|NO|NR|ID|INDEX|RANK|NUMBER|DEFINITIONS?|MEANINGS?|DESCRIPTION|TRANSLATION|EXAMPLE|CLUE|HINT|NOTES?|REMARKS?|COMMENTS?|COUNT|FREQ(UENCY)?|LENGTH|SCORE|POINTS|CATEGORY|TYPE|LEVEL|POS|PART OF SPEECH|DATE|SOURCE|UNIT|WEEK|GENDER|TRADUCCION|TRADUCTION|DEFINICION|SIGNIFICADO|EJEMPLO|EXEMPLE)$/;

const nameOf = (cell: string): string =>
  cell === "#" ? cell : foldWord(unwrapped(cell.slice(0, 40)), ENGLISH);

export function namesWords(cell: string): boolean {
  return WORDS.test(nameOf(cell));
}

export function namesOtherColumn(cell: string): boolean {
  return OTHER.test(nameOf(cell));
}

/** Those that schools teach most, besides the ones that can be played. */
const TAUGHT = "ar ca cy de el en es fr ga he hi it ja ko la nl pl pt ru sv tr uk zh".split(" ");
const READERS = ["de", "es", "fr"];

let languagesByName: Map<string, string> | undefined;

/** The language that a header names, in that language or in a widely read one: "Español", "French word". */
export function languageNamed(cell: string): string | undefined {
  languagesByName ??= new Map(
    [...TAUGHT, ...languageIds()].flatMap((id) =>
      [id, ...READERS, ...languageIds()].map((reader): [string, string] => [
        nameOf(new Intl.DisplayNames(reader, { type: "language" }).of(id) ?? id),
        id,
      ]),
    ),
  );
  const [name = "", ...rest] = nameOf(cell)
    .split(/[\s_()]+/)
    .filter((word) => word && !WORDS.test(word) && !/^(IN|EN)$/.test(word));
  return rest.every((word) => OTHER.test(word)) ? languagesByName.get(name) : undefined;
}

/** The line's word, if it has just one. A spreadsheet's trailing empty cells are ignored. */
function loneWord({ text }: Line): string | undefined {
  const cell = text.length < 80 ? text.replace(/[\s,;]+$/, "").trim() : "";
  return isWord(cell) ? unwrapped(cell) : undefined;
}

function letterCase(word: string): string {
  return word === word.toLowerCase() ? "lower" : word === word.toUpperCase() ? "upper" : "mixed";
}

/**
 * Whether a lone word is a title for the lines below it. A plain list may start with WORD, so the word is
 * never enough: an underline, a blank line, its case or its order must also set it apart.
 */
export function headsList(first: Line, below: readonly Line[]): boolean {
  const word = loneWord(first);
  if (word === undefined || below.length === 0 || unmarked(first.text) !== first.text.trim()) return false;
  if (first.followedBy === "rule") return true;
  if (below.every(({ text }) => unmarked(text) !== text.trim())) return true;
  const others = below.map(({ text }) => /\p{L}+/u.exec(text)?.[0] ?? "");
  const otherCase = share(others, (other) => letterCase(other) === letterCase(word)) < 0.3;
  const setOff = first.followedBy === "blank" && below.slice(0, -1).every((line) => !line.followedBy);
  if (!namesWords(word)) return setOff && otherCase && letterCase(word) !== "lower" && below.length > 1;
  const plain = below.flatMap((line) => loneWord(line) ?? []);
  const outOfOrder = plain.length >= 3 && isSorted(plain) && !isSorted([word, ...plain]);
  return otherCase || outOfOrder || (setOff && below.length > 1);
}
