import { times } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { RuleSet } from "./rule-set.ts";

/** The tiles in play, in the order of sale. They keep the deck's share of vowels. */
export function drawTiles(rules: RuleSet, count: number, random: Random): string {
  const isVowel = (letter: string): boolean => rules.vowels.includes(letter);
  const pool = [...rules.deck.repeat(Math.ceil(count / rules.deck.length))];
  const vowels = pool.filter(isVowel);
  const consonants = pool.filter((letter) => !isVowel(letter));
  const vowelCount = Math.round((count * vowels.length) / pool.length);
  const drawn = [
    ...random.shuffled(vowels).slice(0, vowelCount),
    ...random.shuffled(consonants).slice(0, count - vowelCount),
  ];
  return random.shuffled(drawn).join("");
}

/** Cuts the tiles into lots as they lie, and shuffles those. A short lot stays last. */
export function shuffleLots(tiles: string, lotSize: number, random: Random): string {
  const lots = times(Math.floor(tiles.length / lotSize), (at) =>
    tiles.slice(at * lotSize, (at + 1) * lotSize),
  );
  return random.shuffled(lots).join("") + tiles.slice(lots.length * lotSize);
}
