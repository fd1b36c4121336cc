import { expect, test } from "vitest";
import { i18n } from "#i18n";
import { activate, loadMessages } from "./catalogue.ts";
import { listOf } from "./format.ts";
import { bestLanguage } from "./screen-language.ts";

test.each([
  [["es-MX", "en"], "es"],
  [["de", "FR-ca", "es"], "fr"],
  [["en-GB", "fr"], "en"],
  [["ja"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, id) => {
  expect(bestLanguage(tags)).toBe(id);
});

test("a change of language brings every part that was in use, and words lists in that language", async () => {
  await activate("en");
  const site = Object.keys(i18n.messages).length;
  await loadMessages(["hourglass"]);
  const inUse = Object.keys(i18n.messages);
  expect(inUse.length).toBeGreaterThan(site);

  await Promise.all([activate("fr"), activate("es")]);
  expect([i18n.locale, Object.keys(i18n.messages)]).toEqual(["es", inUse]);
  expect(listOf(["Ana", "Bea"])).toContain(" y ");
});
