import type { ClassReport } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import Papa from "papaparse";
import { ranked, reasonText } from "./wording.ts";

/** What a spreadsheet would run as a formula, or turn into a number or a date. It gets an apostrophe in front. */
const NOT_PLAIN_TEXT = /^[\s=+\-@＝＋－＠]|^[\d\s.,:/%$€£()e+-]*\d[\d\s.,:/%$€£()e+-]*$/i;
/** Without it, Excel reads UTF-8 as another encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

type Row = (string | number)[];

function rowsOf(report: ClassReport): Row[] {
  const teams = ranked(report).flatMap(([, { name, people, score, won, words, refused }]): Row[] => [
    [t`Team`, name, "", "", score, won ? t`winner` : ""],
    ...people.map((pupil) => [t`Pupil`, name, pupil, "", "", ""]),
    ...words.map(({ word, score, by, isLessonWord }) => [
      t`Word`,
      name,
      by ?? "",
      word,
      score,
      isLessonWord ? t`lesson word` : "",
    ]),
    ...refused.map(({ word, by, code }) => [t`Refused`, name, by, word, "", reasonText(code)]),
  ]);
  const unmade = (report.lesson?.unmade ?? []).map(({ word, dealt }) => [
    t`Not made`,
    "",
    "",
    word,
    "",
    dealt ? t`dealt to a team` : t`not dealt`,
  ]);
  return [[t`Kind of row`, t`Team`, t`Pupil`, t`Word`, t`Points`, t`Note`], ...teams, ...unmade];
}

/** One table, to filter by its first column. `locale` is the device's: where 1,5 is a number, Excel wants semicolons. */
export function reportCsv(report: ClassReport, locale?: string): string {
  const delimiter = (1.5).toLocaleString(locale).includes(",") ? ";" : ",";
  // With every text in quotes, a name cannot start a new cell, whichever separator the spreadsheet expects.
  const quotes = (cell: unknown): boolean => typeof cell === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse(rowsOf(report), { delimiter, quotes, escapeFormulae: NOT_PLAIN_TEXT })}\r\n`;
}
