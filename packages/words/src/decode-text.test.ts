import { describe, expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16 with a mark", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("%s", (_, encode) => {
  // Detectors that weigh many code pages get these wrong.
  test.each(["", "ox", "café", "año", "Mädchen\n", "garden, où", "niño\r\nfeet\n", "ÉCOLE\r\nPAÍS"])(
    "%j",
    async (text) => {
      expect(await decodeText(encode(text))).toBe(text);
    },
  );

  test("with its first accent after a megabyte", async () => {
    expect((await decodeText(encode(`${"pear\n".repeat(200_000)}café\n`))).slice(-5)).toBe("café\n");
  });
});

test("bytes that are not text give null", async () => {
  expect(await decodeText(Uint8Array.of(1, 2, 3, 0, 200, 4, 5))).toBeNull();
});
