import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, makePatch } from "./patch.ts";

/** Few keys and values, so that two documents overlap, and among them the keys that objects inherit. */
const key = fc.constantFrom("a", "price", "M", "0", "", "length", "constructor", "toString", "__proto__");
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, 1, "", "a"),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie("json")), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

const sent = (value: unknown) => JSON.parse(JSON.stringify(value));
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

test.each([
  ["overlapping", json],
  ["any", fc.jsonValue()],
])("a patch turns one value into another, and changes neither: %s JSON", (_, values) => {
  const roundTrip = fc.property(values, values, (before, after) => {
    const [was, wanted] = [canonical(before), canonical(after)];
    expect(canonical(applyPatch(before, sent(makePatch(before, after))))).toBe(wanted);
    expect([canonical(before), canonical(after)]).toEqual([was, wanted]);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 2000 });
});

test("equal values need no patch", () => {
  fc.assert(
    fc.property(json, (value) => makePatch(value, sent(value)) === null),
    { seed: 1, numRuns: 500 },
  );
});

test("a patch names only what changed", () => {
  const before = { price: 1, bids: [1, null, 2], gone: 1, racks: ["A", "B"] };
  const after = { price: 2, bids: [null, null], racks: ["A", "B"] };
  expect(makePatch(before, after)).toEqual({ M: 2, B: { 0: [null], length: 2 }, gone: [] });
});

test("parts that did not change stay the same objects, so screens can skip them", () => {
  const before = { price: 1, racks: ["A", "B"] };
  expect(applyPatch(before, { M: 2 }).racks).toBe(before.racks);
});
