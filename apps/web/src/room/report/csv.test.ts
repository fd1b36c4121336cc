import { expect, test } from "vitest";
import { reportCsv } from "./csv.ts";
import { SAMPLE_REPORT } from "./testing/sample-report.ts";

test("the file is one table, marked as UTF-8, in which names stay text and points are numbers", () => {
  expect(reportCsv(SAMPLE_REPORT, "en-GB").split("\r\n")).toEqual([
    '\uFEFF"Kind of row","Team","Pupil","Word","Points","Note"',
    `"Team","'@Foxes, ""the best""","","",44,"winner"`,
    `"Pupil","'@Foxes, ""the best""","${"W".repeat(24)}","","",""`,
    `"Word","'@Foxes, ""the best""","","MESA",14,"lesson word"`,
    '"Team","Owls","","",31,""',
    '"Pupil","Owls","Zoë","","",""',
    `"Pupil","Owls","'=1+1","","",""`,
    `"Pupil","Owls","'007","","",""`,
    '"Word","Owls","Zoë","AÑO",10,"lesson word"',
    `"Refused","Owls","'=1+1","GATTO","","not in the dictionary"`,
    '"Not made","","","GATO","","dealt to a team"',
    '"Not made","","","PERRO","","not dealt"',
    "",
  ]);
});

test.each(["+A1", "-A1", "＝A1", "1/2", "1E5", "3-4", "=A1\n"])(
  "the name %j is no formula, number or date",
  (name) => {
    const team = { ...SAMPLE_REPORT.teams[0], name, score: -3 };
    expect(reportCsv({ teams: [team], lesson: null }, "en")).toContain(`"Team","'${name}","","",-3,`);
  },
);

test("where a comma is the decimal mark, cells are between semicolons", () => {
  expect(reportCsv(SAMPLE_REPORT, "es-ES")).toContain('"Team";"Owls";"";"";31;""');
});
