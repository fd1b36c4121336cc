import { isFitToSuggest } from "@going-once/languages/unfit";
import { nth } from "@going-once/rules";
import { type State, wordsScore } from "@going-once/rules/letter-auction";
import { type BestWords, bestWords, type Dictionary, vocabulary, wordSetOf } from "@going-once/words";

/** For all the racks together. */
const BUDGET_MS = 2000;
/** For one rack, among familiar words. */
const FAMILIAR_BUDGET = { steps: 20_000 };

export interface Analysis {
  /** By seat: the best words that the seat's tiles allowed, with its commissions' bonuses. Never below those played. */
  readonly best: readonly BestWords[];
  /** By seat: words that beat those played, everyday ones if there are such. Null if none was found. */
  readonly couldHaveMade: readonly ({ readonly words: readonly string[]; readonly score: number } | null)[];
}

export function analyse({ table, hands }: State, dictionary: Dictionary): Analysis {
  const known = vocabulary(dictionary, "all");
  const allowed = table.appeals.flatMap(({ word, allowed }) =>
    allowed && isFitToSuggest(word, dictionary.language) ? [word] : [],
  );
  const ends = performance.now() + BUDGET_MS;
  const seats = table.bidders.map(({ tiles }, seat) => {
    const { words: played, commissions } = nth(hands, seat);
    const made = wordsScore(played, commissions);
    const familiar = (["everyday", "common"] as const)
      .map((level) => bestWords(tiles, vocabulary(dictionary, level), FAMILIAR_BUDGET, commissions))
      .filter(({ score }) => score > made);

    const words =
      allowed.length === 0 ? known : wordSetOf([...known.wordsFrom(tiles), ...allowed], dictionary.language);
    const ms = Math.max(0, ends - performance.now()) / (table.bidders.length - seat);
    const found = bestWords(tiles, words, { ms }, commissions);
    // The search may have run out of time, and it never uses a word that is unfit to suggest.
    const best = [{ score: made, words: [...played] }, ...familiar].reduce<BestWords>(
      (top, { score, words }) => (score > top.score ? { score, words, optimal: false } : top),
      found,
    );
    const better = familiar[0] ?? (found.score > made ? found : null);
    return { best, better: better && { words: better.words, score: better.score } };
  });
  return { best: seats.map(({ best }) => best), couldHaveMade: seats.map(({ better }) => better) };
}
