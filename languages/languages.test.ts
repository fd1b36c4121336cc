import { describe, expect, test } from "vitest";
import { alphabetically, ENGLISH, foldWord, LANGUAGES, languageOf } from "./index.ts";
import { tilesFor } from "./tiles.ts";
import { isFitToSuggest, unfitIn } from "./unfit.ts";

test.each([
  ["en", "año Café œuvre", "ANO CAFE OEUVRE"],
  ["es", "año an\u0303o AÑO pingüino canción são", "AÑO AÑO AÑO PINGUINO CANCION SAO"],
  ["fr", "œuvre Œuf cæcum garçon noël cañon", "OEUVRE OEUF CAECUM GARCON NOEL CANON"],
])("in %s, %j is %j", (id, text, tiles) => {
  expect(foldWord(text, languageOf(id))).toBe(tiles);
});

test("Spanish sorts Ñ between N and O", () => {
  const words = ["AO", "ÑU", "AÑO", "OS", "AN", "ANZUELO", "NO"];
  expect(words.sort(alphabetically(languageOf("es"))).join(" ")).toBe("AN ANZUELO AÑO AO NO ÑU OS");
});

describe.each(LANGUAGES)("$name", (language) => {
  test("has 100 tiles, with every letter once in the table", () => {
    expect(language.tiles.map(([copies, letters]) => letters.repeat(copies)).join("")).toHaveLength(100);
    expect(language.tiles.flatMap(([, letters]) => [...letters]).sort()).toEqual(
      [...language.alphabet].sort(),
    );
  });

  test("has a guided deal whose commission lacks only the letter that the rival holds", () => {
    const { deck, racks, commissions, examples } = language.guidedDeal;
    const [[goal]] = commissions;
    const inGoal = (tiles) => [...tiles].filter((tile) => goal.includes(tile)).length;
    const lots = deck.match(/.../g);
    expect([inGoal(lots[0]), inGoal(lots[1] + lots[2]), inGoal(lots[3])]).toEqual([0, goal.length - 1, 0]);
    expect([...goal].filter((tile) => !deck.includes(tile) && racks[1].includes(tile))).toHaveLength(1);
    for (const tile of examples.join("")) expect([deck.includes(tile), inGoal(tile)]).toEqual([true, 0]);
  });
});

// English keeps the published game's tiles.
test.each(LANGUAGES.filter((language) => language !== ENGLISH))(
  "$name has the tiles of its everyday words, and commissions of four to six letters that are fit for a child",
  async (language) => {
    const sources = (await import(`./${language.id}/sources.ts`)).sources();
    expect(language.tiles).toEqual(tilesFor(language, sources));
    const words = sources.commissions.map((word) => foldWord(word, language));
    expect(
      words.filter((word) => word.length < 4 || word.length > 6 || !isFitToSuggest(word, language)),
    ).toEqual([]);
  },
);

test.each([
  ["es", "PUTAS GILIPOLLECES JODIDO COÑO ANO MARICONES", "AÑO CONO NEGRO COMPUTAR POLLO CONCHA DISPUTA"],
  ["fr", "CONNARDS MERDIQUE ENCULES PUTE BOUGNOULE", "RETARD CONTE CALCUL HABITE DEPUTE VIOLET BRANLANT"],
])("%s refuses rude words, and not those that only look so", (id, rude, fine) => {
  const { isRude } = unfitIn(languageOf(id));
  expect(`${rude} ${fine}`.split(" ").filter(isRude)).toEqual(rude.split(" "));
});
