// What a lot adds to a bot's words, in points.
import { nth, type Seat, sum } from "@going-once/rules";
import { type Letters, sorted, type Table } from "@going-once/rules/letter-auction";
import type { Character } from "./characters.ts";
import type { Lexicon } from "./lexicon.ts";
import { planScore, WHOLE_RACK } from "./plan.ts";
import { prospectsOf } from "./prospects.ts";

/** While a player expects more tiles than this, their best words now say little about their final words. */
const LAST_TILES = 3;

// A rough match for what one more tile adds to the best words of racks of 12 to 18 tiles.
const EASY_LETTER = 1.1;
const AWKWARDNESS = 0.04;
const BALANCE = 1.5;
/** A commission is worth a little more than its bonus, since it finds a use for awkward letters. */
const COMMISSION_WEIGHT = 1.2;
/** A letter is rare below this share of the letters in a bot's words. */
const RARE = 0.016;

export function worthOf(lot: Letters, table: Table, seat: Seat, lexicon: Lexicon, diligence: number): number {
  const { tiles } = nth(table.bidders, seat);
  const toCome = table.unsold.length / table.bidders.length;
  const hopeFrom = (rack: Letters): number => prospectsOf(rack, lexicon.commissions, table);
  const forCommissions = diligence * COMMISSION_WEIGHT * Math.max(0, hopeFrom(tiles + lot) - hopeFrom(tiles));
  const expectedGain =
    forCommissions +
    sum([...lot].map((tile, at) => expectedGainOf(tile, tiles + lot.slice(0, at), table, toCome, lexicon)));
  // A large rack is not searched whole, so what one tile changes in its plan is mostly chance.
  if (toCome > LAST_TILES || tiles.length + lot.length > WHOLE_RACK) return expectedGain;
  const gain = planScore(sorted(tiles + lot), lexicon) - planScore(tiles, lexicon);
  return Math.max(0, (gain + toCome * expectedGain) / (1 + toCome));
}

/** What a character adds to a lot's worth, for no better reason than that it likes the tiles. */
export function fancyFor(
  lot: Letters,
  fancy: Character["fancy"],
  { rules, options }: Table,
  { shares }: Lexicon,
): number {
  // In a lesson, its purse is for the teacher's words.
  if (!fancy || options.lessonWords) return 0;
  const isFancied = (tile: string): boolean =>
    fancy.tiles === "vowels" ? rules.vowels.includes(tile) : (shares.get(tile) ?? 0) < RARE;
  return fancy.points * count(lot, isFancied);
}

/** What a tile should add to the rack as it will be: less if it is rare in words, or the rack has plenty. */
function expectedGainOf(
  tile: string,
  rack: string,
  { unsold, rules }: Table,
  toCome: number,
  lexicon: Lexicon,
): number {
  const size = rack.length + 1 + toCome;
  const demand = size * (lexicon.shares.get(tile) ?? 0);
  const surplus = Math.max(0, count(rack, (held) => held === tile) - demand);
  const ease = demand / (demand + AWKWARDNESS * (1 + surplus) ** 2);

  const isVowel = (letter: string): boolean => rules.vowels.includes(letter);
  const vowels = count(rack + tile, isVowel) + (toCome * count(unsold, isVowel)) / (unsold.length || 1);
  const wanted = sum([...lexicon.shares].map(([letter, share]) => (isVowel(letter) ? share : 0)));
  const imbalance = (vowels / size - wanted) * (isVowel(tile) ? 1 : -1);
  return Math.max(
    0,
    lexicon.pointsPerTile * EASY_LETTER * ease * Math.min(EASY_LETTER, 1 - BALANCE * imbalance),
  );
}

function count(tiles: string, isCounted: (tile: string) => boolean): number {
  return [...tiles].filter(isCounted).length;
}
