import { expect, test } from "vitest";
import { offerFor, sourceOf, unmadeOf, wordsInTheWay } from "./shopping.ts";

const table = {
  options: {},
  bidders: ["DEINOT", "AR", "AAO", "Z"].map((tiles) => ({ tiles, presence: "here" })),
};
const hand = { seat: 0, offers: [], words: [], commissions: [] };
const declined = (to, tiles) => ({ to, status: "declined", get: { tiles } });

test("whoever has every missing letter is asked first, and otherwise whoever has most of one", () => {
  expect(sourceOf("AR", table, hand)).toEqual({ seat: 1, tiles: "AR", hasDeclined: false });
  expect(sourceOf("AZ", table, hand)).toEqual({ seat: 2, tiles: "A", hasDeclined: false });
});

test("somebody who has said no is asked again only when nobody else is left", () => {
  expect(sourceOf("A", table, { ...hand, offers: [declined(2, "A")] }).seat).toBe(1);
  expect(sourceOf("Z", table, { ...hand, offers: [declined(3, "Z")] })).toMatchObject({
    seat: 3,
    hasDeclined: true,
  });
});

test("nobody is suggested for a letter that no rival has, or for three letters", () => {
  expect([sourceOf("T", table, hand), sourceOf("AOR", table, hand)]).toEqual([null, null]);
});

test("only the words that hold a commission's tiles are in its way", () => {
  expect(wordsInTheWay("TIDE", table, { ...hand, words: ["IT", "NO"] })).toEqual(["IT"]);
});

test("a tile counts for every unmade commission that wants it, unless a made one has it", () => {
  const commissions = ["TIDE", "THORN", "FINALE"].map((word) => ({ word, bonus: 1 }));
  const missing = (words) => unmadeOf("ADEEHIINORT", commissions, words).map((each) => each.missing);
  expect([missing([]), missing(["TIDE"])]).toEqual([
    ["", "", "FL"],
    ["T", "FL"],
  ]);
});

test("an offer belongs to a commission that it finishes, or brings within a letter", () => {
  const isAsked = (tiles) => (missing) =>
    offerFor(missing, table, { ...hand, offers: [{ from: 0, status: "open", get: { tiles } }] });
  const missing = ["NT", "T", "AN", "ACNOT", "Z"];
  expect(missing.filter(isAsked("NT"))).toEqual(["NT", "T"]);
  expect(missing.filter(isAsked("N"))).toEqual(["NT", "AN"]);
  expect(missing.filter(isAsked(""))).toEqual([]);
});
