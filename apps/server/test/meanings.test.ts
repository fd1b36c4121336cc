import { expect, test } from "vitest";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

test("a word's meaning is served as it is typed, and a word with none says so", async () => {
  const { api } = await startTestServer();
  expect(unwrap(await api.meaning(" Gavels"))).toEqual({
    word: "GAVELS",
    meaning: { base: "GAVEL", part: "noun", text: expect.stringContaining("mallet") },
  });
  expect(unwrap(await api.meaning("café")).meaning.base).toBe("CAFE");
  for (const word of ["ZORPA", "a/b", "__proto__", "%", "\tCAT\tCAT", "猫"])
    expect(unwrap(await api.meaning(word)).meaning).toBeNull();
});

test("a word that is too long, and too many look-ups, are refused", async () => {
  const { api } = await startTestServer({ limits: { meaningsPerMinute: 2 } });
  const codes = [];
  for (const word of ["A".repeat(46), "CAT", "CAT"]) codes.push((await api.meaning(word)).code);
  expect(codes).toEqual(["too-large", undefined, "too-fast"]);
});
