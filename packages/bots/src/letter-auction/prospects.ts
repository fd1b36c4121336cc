// What a bot can hope for from its commissions, in points.
import { sum } from "@going-once/rules";
import { type Commission, type Letters, progressOf, type Table } from "@going-once/rules/letter-auction";

/** The chance of winning any one copy of a letter that is still to be sold, at a table of four. */
const WIN = 0.3;
/** The chance of trading for a letter that was not won. */
const TRADE = 0.1;

/** Each commission's bonus, by the chance that this rack will come to spell it. */
export function prospectsOf(
  rack: Letters,
  commissions: readonly Commission[],
  { unsold, bidders }: Table,
): number {
  const win = Math.min(2 * WIN, (4 * WIN) / bidders.length);
  const chanceOf = (letter: string): number =>
    1 - (1 - TRADE) * (1 - win) ** (unsold.split(letter).length - 1);
  return sum(
    progressOf(rack, commissions).map(({ bonus, missing }) =>
      [...missing].reduce((hope, letter) => hope * chanceOf(letter), bonus),
    ),
  );
}
