import { unfitIn } from "@going-once/languages/unfit";
import { nth } from "@going-once/rules";
import { type State, wordsScore } from "@going-once/rules/letter-auction";
import { type BestWords, bestWords, type Dictionary, vocabulary, wordSetOf } from "@going-once/words";

/** For all the racks together. */
const BUDGET_MS = 2000;

export interface Analysis {
  /** By seat: the best words that the seat's tiles allowed, with its commissions' bonuses. */
  readonly best: readonly BestWords[];
}

export function analyse({ table, hands }: State, dictionary: Dictionary): Analysis {
  const known = vocabulary(dictionary, "all");
  const { isSlur } = unfitIn(dictionary.language);
  const allowed = table.appeals.flatMap(({ word, allowed }) => (allowed && !isSlur(word) ? [word] : []));
  const ends = performance.now() + BUDGET_MS;
  const best = table.bidders.map(({ tiles }, seat): BestWords => {
    const words =
      allowed.length === 0 ? known : wordSetOf([...known.wordsFrom(tiles), ...allowed], dictionary.language);
    const ms = Math.max(0, ends - performance.now()) / (table.bidders.length - seat);
    const hand = nth(hands, seat);
    const found = bestWords(tiles, words, { ms }, hand.commissions);
    // A search that ran out of time may have found less than the player did.
    const played = hand.words.filter((word) => !isSlur(word));
    const score = wordsScore(played, hand.commissions);
    return score > found.score ? { score, words: played, optimal: false } : found;
  });
  return { best };
}
