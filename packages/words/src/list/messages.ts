import { defineMessages } from "@going-once/rules";

/** @public */
export const MESSAGES = defineMessages("list", {
  // Why a file is refused.
  "too-large":
    "This file is too large. A word list may be {size, number} {unit, select, MiB {MiB} other {bytes}} at most.",
  "too-large.unpacked":
    "This file unpacks to more than {size, number} {unit, select, MiB {MiB} other {bytes}}. Save the words as plain text (.txt) or CSV.",
  "too-large.document": "This document is too long to read. Save it as plain text (.txt).",
  "too-large.sheet":
    "This spreadsheet has too many rows and columns. Copy the words to a new sheet, or save them as CSV.",
  "no-such-column": "This table has only {columns, plural, one {# column} other {# columns}}.",
  "no-such-column.no-table": "This list is not a table, so it has no columns to choose from.",
  "too-many-words":
    "This list is too long. It may have {most, plural, one {# word} other {# words}} at most.",
  empty: "This list is empty.",
  "empty.all-skipped": "There are no words here, only {why}.",
  pdf: "This is a PDF, not a word list. Copy the words out of it and paste them.",
  spreadsheet:
    "This kind of spreadsheet cannot be read. Save it as Excel (.xlsx) or CSV, or copy the column and paste it.",
  document:
    "This kind of document cannot be read. Save it as Word (.docx) or plain text (.txt), or copy the words and paste them.",
  "document.old-office":
    "This Word or Excel file is of an old kind, or has a password. Save it as .docx or .xlsx, with no password.",
  "document.rtf":
    "This is a rich text (RTF) document, not a word list. Save it as plain text (.txt), or copy the words and paste them.",
  archive: "This is a compressed archive, not a word list. Unpack it first.",
  "archive.zip":
    "This is a zip archive or an office document, not a word list. Unpack it, or save the list as plain text.",
  "archive.damaged":
    "This file is damaged or incomplete, and cannot be opened. Save it again, or paste the words.",
  image: "This is an image, not a word list. Use a plain text or CSV file.",
  binary: "This file is not text. Use a plain text or CSV file.",
  markup:
    "This is HTML or XML, not a word list. Save it as plain text (.txt), or copy the words and paste them.",
  "markup.json": "This is JSON, but not an array of words. Use one word a line.",
  "other-alphabet": "This list is in another alphabet. The tiles have only the letters {first} to {last}.",
  prose: "This reads as sentences, not a word list. Put each word on a line of its own.",
  "no-words":
    "This is not a word list: {taken, plural, =0 {none} other {few}} of its entries are words ({why}).",
  "no-words.example":
    'This is not a word list: {taken, plural, =0 {none} other {few}} of its entries are words (line {line}, "{text}": {why}).',

  // Why an entry is skipped.
  "skipped.comment": "a comment",
  "skipped.title": "a title",
  "skipped.header": "a column header",
  "skipped.total": "a totals row",
  "skipped.blank": "nothing in the column of words",
  "skipped.sheet": "another sheet; only the first is read",
  "skipped.ending": "an ending",
  "skipped.phrase": "more than one word",
  "skipped.short": "only one letter",
  "skipped.long": "longer than {most, plural, one {# letter} other {# letters}}",
  "skipped.digits": "has digits",
  "skipped.hyphen": "has a hyphen or an apostrophe",
  "skipped.alphabet": "has letters other than {first} to {last}",
  "skipped.symbols": "has characters that are not letters",

  // Each completes "Read as …".
  "layout.list": "a list",
  "layout.definitions": "words with definitions",
  "layout.table": "column {column} of a table",
  "layout.markdown": "one column of a table",
  "layout.all-columns": "every column of words in a table",
  "layout.hunspell": "a Hunspell dictionary, whose endings are not expanded",
  "layout.json": "JSON, counting each item as a line",
});

export const { message, refuse } = MESSAGES;

const MIB = 2 ** 20;

export function sizeOf(bytes: number): { size: number; unit: string } {
  return bytes % MIB === 0 ? { size: bytes / MIB, unit: "MiB" } : { size: bytes, unit: "bytes" };
}
