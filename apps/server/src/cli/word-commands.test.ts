import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bestWordsCommand } from "./best-words.ts";
import { fileOf, folder, refusal, run } from "./testing/run.ts";
import { wordsCommand } from "./words.ts";

describe("words", () => {
  test("prints the words, and what was skipped apart from them", async () => {
    expect(await run(wordsCommand(), fileOf("pear\nice cream\ncafé\nPear"))).toEqual({
      stdout: "CAFE\nPEAR\n",
      stderr:
        'line 2: skipped "ice cream": more than one word\nRead as a list: 2 taken, 1 skipped, 1 repeated.\n',
      exitCode: 0,
    });
  });

  test("names a table's likely columns, and takes a column or a language", async () => {
    const file = fileOf("English,Spanish\nthe year,el año\nbread,pan");
    const { stdout, stderr } = await run(wordsCommand(), file);
    expect(stdout).toBe("BREAD\nYEAR\n");
    expect(stderr).toContain("1 (English), 2 (Spanish). Choose with --column N");
    expect((await run(wordsCommand(), file, "--language", "es")).stdout).toBe("AÑO\nPAN\n");
    expect((await run(wordsCommand(), file, "--column", "2")).stdout).toBe("PAN\n");
    expect(await run(wordsCommand(), file, "--column", "3")).toEqual(refusal("only 2 columns"));
  });

  test.each([
    ["no such file", join(folder, "missing.txt")],
    ["a folder", folder],
    ["a PDF", fileOf("%PDF-1.7")],
    ["8 MiB at most", fileOf(Buffer.alloc(9 * 2 ** 20, "ox\n"))],
  ])("names the cause: %s", async (cause, file) => {
    expect(await run(wordsCommand(), file)).toEqual(refusal(cause));
  });
});

describe("best-words", () => {
  test.each([
    ["es", "ñoa", "ÑOA: AÑO (4) = 4\n"],
    ["FR", "œuf", "OEUF: OEUF (6) = 6\n"],
    ["en", "ñoa", "NOA: NO (2) = 2\n"],
  ])("reads a rack and a list in %s", async (language, rack, line) => {
    const list = fileOf(language === "en" ? "no" : "año\nœuf");
    expect((await run(bestWordsCommand(), rack, "--language", language, "--words", list)).stdout).toBe(line);
  });

  test("has each language's dictionary, and names the languages that there are", async () => {
    expect((await run(bestWordsCommand(), "ñuq", "--language", "es")).stdout).toContain("ÑU (2)");
    expect((await run(bestWordsCommand(), "OX", "--language", "de")).stderr).toContain("Choose en, es or fr");
  });

  test("counts the bonus of each commission once", async () => {
    const { stdout } = await run(
      bestWordsCommand(),
      "GAVELOX",
      "--commissions",
      "gave, GAVE,zoo",
      "--words",
      fileOf("gavel\nox"),
    );
    expect(stdout).toBe("GAVELOX: GAVE (22) + OX (2) = 24\n");
  });

  test("takes full-width letters", async () => {
    const { stdout } = await run(bestWordsCommand(), "ｇａｖｅ", "--commissions", "ＧＡＶＥ，ＯＸ");
    expect(stdout).toBe("GAVE: GAVE (22) = 22\n");
  });

  test.each(["", "GAVE,,OX", "G4VE", "AA,BB,CC,DD,EE,FF,GG"])("refuses the commissions %j", async (words) => {
    expect(await run(bestWordsCommand(), "GAVEL", "--commissions", words)).toEqual(
      refusal("takes up to 6 words"),
    );
  });

  test("prints a JSON line for each rack", async () => {
    const { stdout } = await run(
      bestWordsCommand(),
      "aeglovx",
      "JQ",
      "--json",
      "--words",
      fileOf("gavel\nox\nlog"),
    );
    expect(stdout.split("\n")).toEqual([
      '{"letters":"AEGLOVX","score":11,"words":["GAVEL","OX"],"optimal":true}',
      '{"letters":"JQ","score":0,"words":[],"optimal":true}',
      "",
    ]);
  });

  test("shows no slur from the dictionary, but leaves a given list unfiltered", async () => {
    expect((await run(bestWordsCommand(), "KIKES")).stdout).not.toContain(": KIKE");
    expect((await run(bestWordsCommand(), "KIKES", "--words", fileOf("kikes"))).stdout).toBe(
      "KIKES: KIKES (9) = 9\n",
    );
  });

  test("says when time ran out before a proof", async () => {
    const { stdout } = await run(bestWordsCommand(), "AAEEIIOOUUUQVVWWXYZJKT", "--seconds", "0");
    expect(stdout).toMatch(/= \d+, not proven/);
  });

  test.each([
    ['"AB?"', ["OX", "AB?"]],
    ["200 tiles at most", ["A".repeat(201)]],
    ["--seconds takes a number", ["OX", "--seconds", "soon"]],
    ["empty", ["OX", "--words", fileOf("")]],
  ])("refuses a wrong call: %s", async (cause, args) => {
    expect(await run(bestWordsCommand(), ...args)).toEqual(refusal(cause));
  });
});
