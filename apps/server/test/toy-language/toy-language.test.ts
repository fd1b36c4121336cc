// A language needs only its folder and its two registrations, which are made here.
import { rmSync } from "node:fs";
import { replay } from "@going-once/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod/mini";
import { dataFile } from "../../../../packages/words/src/built-in.ts";
import { compileLanguage } from "../../../../packages/words/src/compile-language.ts";
import { startTestServer } from "../testing/test-server.ts";
import { unwrap } from "../testing/unwrap.ts";
import { sources, toy } from "./language.ts";

vi.mock("@going-once/languages/registry", async (original) => ({
  LANGUAGES: [...(await original()).LANGUAGES, (await import("./language.ts")).toy],
}));
vi.mock("@going-once/languages/unfit-registry", async (original) => ({
  UNFIT: { ...(await original()).UNFIT, "x-toy": (await import("./language.ts")).unfit },
}));

test("a language with another alphabet is listed, typed, played by bots, reviewed and replayed", async () => {
  onTestFinished(() => rmSync(dataFile(toy, ""), { recursive: true }));
  compileLanguage(toy, sources());
  const server = await startTestServer();
  const game = "letter-auction";
  const { code, token } = unwrap(
    await server.api.openRoom({ game, name: "Ann", language: toy.id, preset: "party" }),
  );
  const ann = await server.connect(code, token);
  const list = await server.api.putWordList(code, token, new Blob(["Кедо\nдайте\nмода\ncat"]), {
    mode: "add",
    name: "List",
    preview: false,
  });
  expect(unwrap(list)).toMatchObject({ sample: ["ДАЙТЕ", "КЕДО", "МОДА"], skippedCount: 1 });
  for (const level of ["easy", "hard"]) await ann.send({ type: "add-bot", level });
  expect(await ann.send({ type: "start", match: 1 })).toBe("ok");

  expect(ann.seen.table.unsold).toMatch(/^[АДЕЙКМОТ]+$/);
  const answers = [];
  for (const word of ["мёд", "мои\u0306", "кедо", "тмк", "cat"])
    answers.push(await ann.move({ type: "draft", word }));
  expect(answers).toEqual(["ok", "ok", "ok", "not-in-dictionary", "malformed"]);
  expect(ann.seen.hand.drafts).toEqual(["МЕД", "МОЙ", "КЕДО"]);
  expect(unwrap(await server.api.spellings(toy.id, ["МЕД"])).spellings).toEqual(["МЁД"]);

  await server.advance(15 * 60_000);
  const { review, tally } = ann.seen.room.match;
  const botWords = ann.seen.table.phase.words.slice(1);
  for (const words of botWords) expect(words.length).toBeGreaterThan(0);
  expect(unwrap(replay(unwrap(await server.api.game(review)))).tally).toEqual(tally);
  const { best } = unwrap(await server.api.analysis(review, z.looseObject({})));
  expect(best.map(({ optimal }) => optimal)).toEqual([true, true, true]);
  expect(best[2].words.join("")).toMatch(/^[АДЕЙКМОТ]+$/);
});
