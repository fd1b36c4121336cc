import { alphabetically, ENGLISH, type Language, withOthersLetters } from "@going-once/languages";
import { accept, type Message, type Refusal, type Result } from "@going-once/rules";
import { decodeText } from "../decode-text.ts";
import {
  type ColumnChoice,
  type Columns,
  describe,
  endsOf,
  judgeIn,
  type Layout,
  type Why,
} from "./entry.ts";
import { refuseBinary, refuseMarkup } from "./formats.ts";
import { asFreeForm } from "./free-form.ts";
import { asHunspell } from "./hunspell.ts";
import { asJson } from "./json.ts";
import { splitLines } from "./lines.ts";
import { refuse, sizeOf } from "./messages.ts";
import { type OfficeText, readOffice } from "./office/read-office.ts";
import { asTable } from "./table.ts";

export interface ListLimits {
  readonly bytes: number;
  readonly words: number;
  /** The XML inside an .xlsx or .docx file. */
  readonly unpackedBytes: number;
}

export interface ListOptions extends Partial<ListLimits> {
  /** The room's. It gives the alphabet and the articles, and picks among a table's columns. */
  readonly language?: Language;
  readonly column?: ColumnChoice | undefined;
  /** Leaves in the letters that only other languages have tiles for, such as Ñ: a room's language may change. */
  readonly keepsLetters?: boolean;
}

const MIB = 2 ** 20;

export const LIST_LIMITS: ListLimits = { bytes: 8 * MIB, words: 500_000, unpackedBytes: 16 * MIB };

export interface Skipped {
  readonly line: number;
  /** Cut short, and without control characters. */
  readonly text: string;
  readonly why: Message;
}

export interface WordList {
  readonly ok: true;
  /** As the language's tiles spell them, sorted and unique. */
  readonly words: string[];
  /** The first hundred of `skippedCount`. */
  readonly skipped: Skipped[];
  readonly skippedCount: number;
  /** How many words came again after their first time. */
  readonly repeats: number;
  /** Completes "Read as …": "a list", "column 2 of a table". */
  readonly layout: Message;
  /** Null unless several columns could hold the words. */
  readonly columns: Columns | null;
}

const MOST_SKIPPED_SHOWN = 100;
const LONGEST_SHOWN = 60;
const FAULTS_A_WORD = 4;
/** Room for repeats, comments and faults beyond the word limit. It bounds the work on any file. */
const SPARE_ENTRIES = 250_000;
/** Skips that a good list has too, so they do not count towards refusing it. */
const EXPECTED: readonly Why[] = ["comment", "title", "header", "total", "blank", "sheet", "ending"];

/** Reads a word list as people save one, or says why the file is none. */
export async function readWordList(
  bytes: Uint8Array,
  options: ListOptions = {},
): Promise<WordList | Refusal> {
  const { language = ENGLISH, column, keepsLetters = false, ...limits } = { ...LIST_LIMITS, ...options };
  if (bytes.length > limits.bytes) return refuse("too-large", sizeOf(limits.bytes));
  const file = await textOf(bytes, limits.unpackedBytes);
  if (!file.ok) return file;
  const { text, otherSheets } = file.value;
  const layout = refuseMarkup(text) ?? asJson(text) ?? asLines(text, limits.words, language, column);
  if ("ok" in layout) return layout;
  const { entries } = layout;
  function* withSheets(): Layout["entries"] {
    for (const name of otherSheets) yield { line: 1, text: name, why: "sheet" };
    yield* entries;
  }
  return collect(
    otherSheets.length > 0 ? { ...layout, entries: withSheets() } : layout,
    limits.words,
    language,
    keepsLetters,
  );
}

async function textOf(bytes: Uint8Array, mostUnpacked: number): Promise<Result<OfficeText>> {
  if (Buffer.from(bytes.subarray(0, 4)).toString() === "PK\x03\x04") {
    return (await readOffice(bytes, mostUnpacked)) ?? refuseBinary(bytes);
  }
  const text = await decodeText(bytes);
  return text === null ? refuseBinary(bytes) : accept({ text, otherSheets: [] });
}

function asLines(
  text: string,
  mostWords: number,
  language: Language,
  column?: ColumnChoice,
): Layout | Refusal {
  const lines = splitLines(text, mostWords + SPARE_ENTRIES);
  if (!lines) return tooMany(mostWords);
  return asHunspell(lines) ?? asTable(lines, language, column) ?? asFreeForm(lines);
}

function collect(
  { name, entries, columns }: Layout,
  mostWords: number,
  language: Language,
  keepsLetters: boolean,
): WordList | Refusal {
  const judge = judgeIn(keepsLetters ? withOthersLetters(language) : language);
  const words = new Set<string>();
  const skipped: Skipped[] = [];
  const faults = new Map<Why, number>();
  let taken = 0;
  let skippedCount = 0;
  let lettersInPhrases = 0;
  for (const entry of entries) {
    const { word, why } = entry.why ? { word: undefined, why: entry.why } : judge(entry.text);
    if (why === undefined) {
      words.add(word);
      taken++;
    } else {
      if (++skippedCount <= MOST_SKIPPED_SHOWN)
        skipped.push({ line: entry.line, text: shown(entry.text), why: describe(why, language) });
      if (!EXPECTED.includes(why)) faults.set(why, (faults.get(why) ?? 0) + 1);
      if (why === "phrase") lettersInPhrases += entry.text.length;
    }
    if (words.size > mostWords || taken + skippedCount > mostWords + SPARE_ENTRIES) return tooMany(mostWords);
  }
  return (
    whyNoList(taken, faults, lettersInPhrases, skipped, language) ?? {
      ok: true,
      words: [...words].sort().sort(alphabetically(language)),
      skipped,
      skippedCount,
      repeats: taken - words.size,
      layout: name,
      columns: columns ? shownColumns(columns) : null,
    }
  );
}

/** Prose also yields a few words, alone between commas, so the words are weighed against the phrases. */
function isProse(taken: number, phrases: number, lettersInPhrases: number): boolean {
  const sentences = lettersInPhrases > 15 * phrases;
  return sentences && (phrases >= taken || lettersInPhrases > 80 * taken);
}

function whyNoList(
  taken: number,
  faults: ReadonlyMap<Why, number>,
  lettersInPhrases: number,
  skipped: readonly Skipped[],
  language: Language,
): Refusal | undefined {
  if (isProse(taken, faults.get("phrase") ?? 0, lettersInPhrases)) return refuse("prose");
  const ranked = [...faults].sort((a, b) => b[1] - a[1]);
  const commonest = ranked[0]?.[0];
  if (commonest === undefined) {
    if (taken > 0) return undefined;
    return skipped[0] ? refuse("empty.all-skipped", { why: skipped[0].why }) : refuse("empty");
  }
  if (ranked.reduce((total, [, count]) => total + count, 0) <= FAULTS_A_WORD * taken) return undefined;
  if (commonest === "alphabet") return refuse("other-alphabet", endsOf(language));
  const why = describe(commonest, language);
  const example = skipped.find((entry) => entry.why.key === why.key);
  return example ? refuse("no-words.example", { taken, ...example }) : refuse("no-words", { taken, why });
}

function tooMany(most: number): Refusal {
  return refuse("too-many-words", { most });
}

function shownColumns({ read, choices }: Columns): Columns {
  return {
    read,
    choices: choices.map(({ column, heading, sample }) => ({
      column,
      heading: shown(heading),
      sample: sample.map(shown),
    })),
  };
}

function shown(text: string): string {
  const characters = [...text.trim().slice(0, 2 * LONGEST_SHOWN + 1)];
  const start = characters.slice(0, LONGEST_SHOWN).join("");
  return start.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ") + (characters.length > LONGEST_SHOWN ? "…" : "");
}
