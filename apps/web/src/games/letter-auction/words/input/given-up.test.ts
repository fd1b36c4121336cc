import { expect, test } from "vitest";
import { isGivenUp } from "./given-up.ts";

/** The words given up, from what the screen showed in turn: "GATTO! 1500" is GATTO, refused, for 1.5 s. */
function givenUp(screens) {
  let at = 10_000;
  const shown = screens.split(", ").map((screen) => {
    const [, word, mark, ms] = /^([A-Z]*)(!?) ?(\d*)$/.exec(screen);
    const each = { word, isRefused: mark === "!", at };
    at += Number(ms);
    return each;
  });
  return shown.slice(0, -1).flatMap((each, step) => (isGivenUp(each, shown[step + 1]) ? [each.word] : []));
}

test.each([
  ["cleared", "GATTO! 1500, ", ["GATTO"]],
  ["taken back a letter at a time", "GATTO! 2000, GATT! 200, GAT! 200, GA! 200, G 200, ", ["GATTO"]],
  ["changed in the middle", "GATTO! 2000, GATO", ["GATTO"]],
  ["tried in two spellings", "GATTO! 2000, GATOO! 2000, GATO", ["GATTO", "GATOO"]],
  ["of three letters", "GTO! 2000, ", ["GTO"]],
])("a refused word is reported when it is %s", (_, screens, words) => {
  expect(givenUp(screens)).toEqual(words);
});

test.each([
  ["a slip that is mended at once", "GATP! 1499, GAT! 200, GATO"],
  ["a word that is built slowly", "PER! 5000, PERR! 5000, PERRO 5000, "],
  ["a word that counts", "GATO 5000, "],
  ["two letters", "GT! 5000, "],
  ["a word whose refusal came too late to be read", "GATTO 5000, GATTO! 300, "],
  ["a word that stops being refused", "GATTO! 5000, GATTO 5000, "],
])("%s is not reported", (_, screens) => {
  expect(givenUp(screens)).toEqual([]);
});
