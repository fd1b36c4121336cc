import { expect, test } from "vitest";
import { reasonFor } from "./class-report.ts";

test.each([
  ["ANO", "rude", ["AÑO"], "not-in-dictionary"],
  ["ANO", "rude", ["NIÑO"], "rude"],
  ["AÑO", "tiles-lacking", ["AÑO"], "tiles-lacking"],
])("%s, refused as %s in a lesson on %j, is reported as %s", (word, code, lesson, reason) => {
  expect(reasonFor({ word, code }, lesson)).toBe(reason);
});
