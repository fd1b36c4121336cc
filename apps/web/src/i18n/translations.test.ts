import { fileURLToPath } from "node:url";
import { ENGLISH, LANGUAGES } from "@going-once/languages";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { expect, test } from "vitest";
import { translationFaults } from "./testing/translation-faults.ts";

const configPath = fileURLToPath(new URL("../../../../lingui.config.ts", import.meta.url));
const [catalogue] = await getCatalogs(getConfig({ configPath }));
const english = Object.entries(await catalogue.read(ENGLISH.id));

test.each(LANGUAGES)(
  "$name has every message, with the English one's placeholders and tags",
  async ({ id }) => {
    const translated = await catalogue.read(id);
    expect(english.length).toBeGreaterThan(1000);
    const faults = english.flatMap(([key, { translation: source, comments = [] }]) => {
      const asTiles = comments.some((comment) => /^Drawn as tiles|out of order$/.test(comment));
      const found = translationFaults(source, translated[key]?.translation ?? "", asTiles);
      return found.map((fault) => `${JSON.stringify(source)} ${fault}`);
    });
    expect(faults).toEqual([]);
  },
);

test.each([
  ["Bid", " ", "is missing"],
  ["{name} bids", "{nombre} puja", "lacks name, adds nombre"],
  // An apostrophe before a brace quotes it.
  ["The offer of {name}", "L'offre d'{name}'", "lacks name"],
  [
    "{n, plural, one {# lot} other {# lots of {size}}}",
    "{n, plural, one {# lot} other {# lots}}",
    "lacks size",
  ],
  ["{n, plural, other {# lots}}", "{n, plural, one {# lot}}", "has a plural with no other"],
  ["{n, plural, other {# lots}}", "{n, plural, other {# lots}", expect.stringContaining("not valid ICU")],
  [
    "{unit, select, MiB {MiB} other {bytes}}",
    "{unit, select, Mio {Mio} other {octets}}",
    "lacks unit:MiB, adds unit:Mio",
  ],
  ["<0>Sold</0> <1/>", "<0>Vendu</0>", "lacks <1/>"],
  ["<0>Sold</0>", "</0>Vendu<0>", "has tags out of order"],
])("%j as %j is a fault", (source, translation, fault) => {
  expect(translationFaults(source, translation).join(", ")).toEqual(fault);
});

test("a translation may reorder its parts and make a plural of a number, but an example word keeps its length", () => {
  const translation = "<1/> {n, plural, one {# lot} other {# lots}} d’<0>{name}</0>";
  expect(translationFaults("<0>{name}</0>’s {n} lots <1/>", translation)).toEqual([]);
  expect(translationFaults("GAVEL", "SUEÑO", true)).toEqual([]);
  expect(translationFaults("GAVEL", "MARTEAU", true)).toEqual(["is not 5 capitals"]);
});
