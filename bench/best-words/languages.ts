// Times the best-words search in each language against English. See docs/words.md.
import { parseArgs } from "node:util";
import { ENGLISH, LANGUAGES, type Language } from "../../languages/index.ts";
import { tilesOf } from "../../packages/rules/src/games/letter-auction/model/rule-set.ts";
import { randomFrom, sum } from "../../packages/rules/src/index.ts";
import { bestWords, defaultDictionary, vocabulary } from "../../packages/words/src/index.ts";

const { values } = parseArgs({
  options: { tiles: { type: "string", default: "12,17,25,50" }, random: { type: "string", default: "100" } },
});
const [sizes, racks] = [values.tiles.split(",").map(Number), Number(values.random)];
if (![racks, ...sizes].every((value) => Number.isInteger(value) && value > 0)) {
  console.error("Usage: languages [--tiles 12,17,25,50] [--random 100]");
  process.exit(2);
}

/** The CPU time, in ms, to prove the best words for a rack from the language's own deck. */
function timed(language: Language, tiles: number, seed: string): number {
  const rack = randomFrom(seed)
    .shuffled([...tilesOf(language).deck])
    .slice(0, tiles)
    .join("");
  const known = vocabulary(defaultDictionary(language), "all");
  const before = process.cpuUsage();
  if (!bestWords(rack, known, { ms: 20_000 }).optimal) throw new Error(`${rack} was not proven`);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (let round = 0; round < 20; round++)
  for (const language of LANGUAGES) timed(language, 25, `warm ${round}`);

console.table(
  sizes.map((tiles) => {
    // The languages take turns, so that a busy spell on the machine slows them all.
    const rounds = Array.from({ length: racks }, (_, round) =>
      LANGUAGES.map((each) => timed(each, tiles, `${round}`)),
    );
    const means = LANGUAGES.map((_, at) => sum(rounds.map((times) => times[at] ?? 0)) / racks);
    const english = means[LANGUAGES.indexOf(ENGLISH)] ?? 0;
    const ratios = LANGUAGES.map(({ id }, at) => [id, Number(((means[at] ?? 0) / english).toFixed(2))]);
    return { tiles, "English mean ms": Number(english.toFixed(1)), ...Object.fromEntries(ratios) };
  }),
);
