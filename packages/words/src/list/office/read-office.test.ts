import { english } from "@going-once/rules/english";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readWordList } from "../read.ts";

const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));
const SCHEMAS = "http://schemas.openxmlformats.org";

function xlsx(sheets) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(name, at + 1))
      .join("");
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${SCHEMAS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}
const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
const rows = (...lines) =>
  lines
    .map(
      (line, at) =>
        `<row r="${at + 1}">${line
          .split("|")
          .map((text, column) => cell("ABC"[column] + (at + 1), text))
          .join("")}</row>`,
    )
    .join("");

const docx = (body, more = {}) =>
  zip({
    "word/document.xml": `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...more,
  });
const paragraph = (text, style = "") =>
  `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}${text
    .split("+")
    .map((run) => `<w:r>${run === "BR" ? "<w:br/>" : `<w:t>${run}</w:t>`}</w:r>`)
    .join("")}</w:p>`;
const table = (...lines) =>
  `<w:tbl>${lines
    .map(
      (line) =>
        `<w:tr>${line
          .split("|")
          .map((text) => `<w:tc>${paragraph(text)}</w:tc>`)
          .join("")}</w:tr>`,
    )
    .join("")}</w:tbl>`;

const VOCABULARY = ["French|English", "poire|pear", "bistro|café", "figue|fig"];

test.each([
  ["a column", xlsx({ Words: rows("pear", "café", "fig") })],
  ["two languages, after an empty sheet", xlsx({ Empty: "", Words: rows(...VOCABULARY) })],
  [
    "cells with quotes and line breaks",
    xlsx({ Words: rows("Note|Word", '"green|pear', "small,\nwarm|café", "dry|fig") }),
  ],
  [
    "paragraphs under a heading",
    docx(paragraph("Fruit", "Heading1") + paragraph("pe+ar") + paragraph("café+BR+fig")),
  ],
  ["a table in a document", docx(paragraph("Week three") + table(...VOCABULARY))],
])("%s", async (_, file) => {
  expect((await readWordList(file)).words).toEqual(["CAFE", "FIG", "PEAR"]);
});

test("the sheets that were not read are named", async () => {
  const list = await readWordList(xlsx({ One: rows("pear"), Two: rows("fig") }));
  expect(list.words).toEqual(["PEAR"]);
  expect(list.skipped.map(({ text, why }) => `${text}: ${english(why)}`)).toEqual([
    "Two: another sheet; only the first is read",
  ]);
});

test("a file that unpacks past the limit is refused, whatever size it claims, and pictures do not count", async () => {
  const [options, padding] = [{ unpackedBytes: 4096 }, " ".repeat(100_000)];
  const large = Buffer.from(docx(paragraph("pear") + padding));
  expect(english(await readWordList(large, options))).toMatch(/^This file unpacks to more than 4,096 bytes/);
  large.writeUInt32LE(100, large.lastIndexOf("PK\x01\x02") + 24);
  expect((await readWordList(large, options)).key).toBe("list.archive.damaged");
  expect(
    (await readWordList(docx(paragraph("pear"), { "word/media/a.png": padding }), options)).words,
  ).toEqual(["PEAR"]);
});

test("a sheet with a cell in its far corner, a very long document, and a file that is cut off, are refused", async () => {
  const far = xlsx({ Words: `<row r="1048576">${cell("XFD1048576", "pear")}</row>` });
  expect((await readWordList(far)).key).toBe("list.too-large.sheet");
  expect((await readWordList(docx("<w:p/>".repeat(200_001)))).key).toBe("list.too-large.document");
  expect((await readWordList(docx(paragraph("pear")).subarray(0, 90))).key).toBe("list.archive.damaged");
  expect((await readWordList(zip({ "word/document.xml": "<w:" }))).key).toBe("list.archive.damaged");
});
