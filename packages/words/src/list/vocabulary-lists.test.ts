// Lists as teachers, clubs and spelling checkers keep them.
import { languageOf } from "@going-once/languages";
import { english } from "@going-once/rules/english";
import { describe, expect, test } from "vitest";
import { readWordList } from "./read.ts";

const read = (file, options) => readWordList(Buffer.from(file), options);
async function wordsOf(file, options) {
  const list = await read(file, options);
  return list.ok ? list.words.join(" ") : english(list);
}

const TOURNAMENT = `CAT a small furry pet [n -S]
DOG a pet that barks [n -S]
EAT to have a meal [v ATE, EATEN, EATING, EATS]
GIVE to hand over [v GAVE, GIVEN, GIVING, GIVES]`;
const TWO_LANGUAGES = "English,French\nbread,pain\ncheese,fromage\nmilk,lait\nwater,eau\nice cream,glace";
const ARTICLES = "spanish,english,unit\ngato,cat,1\nel perro,the dog,1\nla mesa,the table,2\ncorrer,to run,2";
const PAIRS = "bread,Brot\ncheese,Käse\nmilk,Milch\nwater,Wasser";
const swapped = (table) => table.replace(/^(.*),(.*)$/gm, "$2,$1");

describe.each([
  [
    "CAT DOG EAT GIVE",
    {
      "a tournament list": TOURNAMENT,
      "one that starts with a verb": TOURNAMENT.split("\n").reverse().join("\n"),
      "one with only forms":
        "CAT [n -S]\nDOG [n -S]\nEAT [v ATE, EATEN, EATING, EATS]\nGIVE [v GAVE, GIVEN, GIVING, GIVES]",
      "one with few definitions": "EAT to have a meal [v ATE, EATEN, EATING, EATS]\nCAT\nDOG\nGIVE",
      "one whose definitions are runs of words":
        "CAT a pet\nDOG a pet\nEAT dine, feed, munch, gobble\nGIVE to hand over",
      "a Hunspell file": "4\ncat/SM\ndog/SMDG\neat\ngive/Z",
      "one with no count": "cat/SM\ndog/SMDG\neat\ngive/Z",
      "one with a notice, long flags and fields":
        "4\n\tCopyright, all\ncat/S.() po:nom\ndog/12,7\tst:dog\neat po:verb\ngive/aZ",
      articles: "the cat\na dog\nto eat\n(to) give",
      "articles and definitions": "the cat - le chat\nthe dog - le chien\nto eat - manger\nto give - donner",
      "articles under a title": "The Farm\ncat\nthe dog\nto eat\ngive",
      "articles between commas": "the cat, the dog, to eat, to give",
      endings: "cat, -s\ndog\neat, -ing\ngive, ~n",
      "only the first defined": "cat\ta small pet\ndog\t\neat\t\ngive\t",
      "only the first defined, with no trailing tabs": "cat\ta small pet\ndog\neat\ngive",
      "only the first defined, in CSV": "cat,a small pet\ndog,\neat,\ngive,",
      "definitions first": "a small pet\tcat\na pet that barks\tdog\nto have a meal\teat\nto hand over\tgive",
      "articles, beside another language": "the cat\tKatze\nthe dog\tHund\nto eat\tessen\nto give\tgeben",
      "definitions first, and only one of them": "a small pet\tcat\n\tdog\n\teat\n\tgive",
      "short definitions first": "a pet\tcat\na hound\tdog\nto dine\teat\nto donate\tgive",
      "weeks with a line about each":
        "## Week 1\nShort vowels, blends, and rhymes\n1. cat\n2. dog\n\n## Week 2\nLong vowels, plurals, and rhymes\n1. eat\n2. give",
      "the same with no numbers":
        "Short vowels, blends, and rhymes\ncat\ndog\n\nLong vowels, plurals, and rhymes\neat\ngive",
      "a header over columns that all hold words": "Nouns,Verbs\ncat,eat\ndog,give",
    },
  ],
  [
    "BREAD CHEESE MILK WATER",
    {
      "two languages": TWO_LANGUAGES,
      "the room's second": swapped(TWO_LANGUAGES),
      "named in French, under a title": `Unité 3;\n${swapped(TWO_LANGUAGES).replace("French,English", "Français,Mot anglais").replaceAll(",", ";")}`,
      "under a row of wider headings": `Words,,More\n${TWO_LANGUAGES.replace(/$/gm, ",1")}`,
      "in Markdown": TWO_LANGUAGES.replace(/^(.*),(.*)$/gm, "| $2 | $1 |"),
      "with no header": PAIRS,
      "with no header, and the room's second": swapped(PAIRS),
      "with a header of its own": `Front,Back\n${PAIRS.toLowerCase()}`,
    },
  ],
])("%s", (words, files) => {
  test.each(Object.entries(files))("%s", async (_, file) => expect(await wordsOf(file)).toBe(words));
});

test("a Hunspell file is said to be one, and a pair of words with a slash is not", async () => {
  expect(english((await read("1\ncat/SM")).layout)).toBe(
    "a Hunspell dictionary, whose endings are not expanded",
  );
  expect(await read("cat\nhis/her\ndog")).toMatchObject({
    words: ["CAT", "DOG"],
    skipped: [{ text: "his/her" }],
  });
});

test("a list of languages is not a header", async () => {
  expect(await wordsOf("English,French\nGerman,Spanish")).toBe("ENGLISH FRENCH GERMAN SPANISH");
});

test("another language's nouns are named as skipped, and their endings are no words", async () => {
  const list = await read("laufen\ndie Lampe, -n\ndas Bild, -er\ndie Uhr, -en\nschnell");
  expect(list.words).toEqual(["LAUFEN", "SCHNELL"]);
  const phrases = list.skipped.filter(({ why }) => why.key === "list.skipped.phrase");
  expect(phrases.map(({ text }) => text)).toEqual(["die Lampe", "das Bild", "die Uhr"]);
});

describe("a table with several likely columns", () => {
  test("offers them, and reads the one that is chosen", async () => {
    expect((await read(TWO_LANGUAGES)).columns).toEqual({
      read: 1,
      choices: [
        { column: 1, heading: "English", sample: ["bread", "cheese", "milk"] },
        { column: 2, heading: "French", sample: ["pain", "fromage", "lait"] },
      ],
    });
    expect(await wordsOf(TWO_LANGUAGES, { column: 2 })).toBe("EAU FROMAGE GLACE LAIT PAIN");
    expect(await wordsOf(PAIRS, { column: "all" })).toBe("BREAD BROT CHEESE KASE MILCH MILK WASSER WATER");
    expect(await wordsOf(ARTICLES)).toBe("CAT DOG RUN TABLE");
    const german = "Deutsch,English\ndie Uhr,clock\ndas Bild,picture";
    expect((await read(german)).columns.choices.map(({ heading }) => heading)).toEqual([
      "Deutsch",
      "English",
    ]);
  });

  test("offers them too when nothing tells them apart, and all are read", async () => {
    expect((await read("cat,dog\nfox,hen")).columns.read).toBe("all");
    expect(await wordsOf("cat,dog\nfox,hen", { column: 2 })).toBe("DOG HEN");
  });

  test("refuses a column that is not there, and one column is no choice", async () => {
    expect(await wordsOf(TWO_LANGUAGES, { column: 3 })).toBe("This table has only 2 columns.");
    expect((await read("cat\ndog", { column: 2 })).code).toBe("no-such-column");
    expect((await read("word,count\ncat,1\ndog,2")).columns).toBeNull();
  });
});

test("the room's language gives the alphabet and its order, the articles and the column", async () => {
  const language = languageOf("es");
  expect(await wordsOf(ARTICLES, { language })).toBe("CORRER GATO MESA PERRO");
  expect(await wordsOf("anos\naorta\nel año\nel/la artista", { language })).toBe("ANOS AÑO AORTA ARTISTA");
  expect(await wordsOf("l’été\nla mer\nun œuf", { language: languageOf("fr") })).toBe("ETE MER OEUF");
});

test("flash cards are read on the side that is in the room's language", async () => {
  const cards = "perro\tdog\nleche\tmilk\nqueso\tcheese\nlibro\tbook";
  expect(await wordsOf(cards)).toBe("BOOK CHEESE DOG MILK");
  expect(await wordsOf(cards, { language: languageOf("es") })).toBe("LECHE LIBRO PERRO QUESO");
  expect(await wordsOf("zorp\talien\nblix\tdance")).toBe("BLIX ZORP");
});

test.each(["English,French", "English\tFrench\n", "Español;Inglés;Notes\r\n", "Word,Meaning"])(
  "%j is a header with no words under it",
  async (file) => {
    expect(await wordsOf(file)).toBe("There are no words here, only a column header.");
  },
);

test.each([
  ["English,French,German", "ENGLISH FRENCH GERMAN"],
  ["English,French,history", "ENGLISH FRENCH HISTORY"],
  ["cat,remarks\ndog,horse\nbird,fish", "BIRD CAT DOG FISH HORSE REMARKS"],
  ["cat,dog,notes\ncow,horse,pig\nbird,fish,hen", "BIRD CAT COW DOG FISH HEN HORSE NOTES PIG"],
  ["Animal,Remarks\ndog,easy\nbird,hard", "BIRD DOG"],
  ["animal,remarks\ndog,a pet\nbird,it flies", "BIRD DOG"],
  ["Spelling,Remarks\ncat,\ndog,a hard one\nbird,\nfish,", "BIRD CAT DOG FISH"],
])("a header's word may also be a listed one: %j", async (file, words) => {
  expect(await wordsOf(file)).toBe(words);
});
