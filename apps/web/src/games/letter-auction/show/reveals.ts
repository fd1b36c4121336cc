// The order in which the words come out.
import { nth, type Seat } from "@going-once/rules";
import type { Progress } from "@going-once/rules/letter-auction";
import type { Scored, SeatResult } from "./result.ts";

/** What one step unveils of one seat. With neither words nor misses, it says that there were none. */
export interface Reveal {
  readonly seat: Seat;
  readonly words: readonly Scored[];
  readonly missed: readonly Progress[];
  /** The seat is one of the best two, whose words come out in turn. */
  readonly isDuel: boolean;
}

/** A step for each word; one for the best word and one for all else; or one for the lot. */
type Detail = "each" | "best" | "once";

function split({ seat, words, missed }: SeatResult, detail: Detail, isDuel: boolean): Reveal[] {
  const none = { seat, words: [], missed: [], isDuel };
  const parts = {
    each: [{ ...none, missed }, ...words.map((word) => ({ ...none, words: [word] }))],
    best: [
      { ...none, missed, words: words.slice(0, -1) },
      { ...none, words: words.slice(-1) },
    ],
    once: [{ ...none, missed, words }],
  }[detail].filter((part) => part.words.length + part.missed.length > 0);
  return parts.length > 0 ? parts : [none];
}

/** The two lists in turn, so that they end with the last of `second` and then the last of `first`. */
function inTurn(first: readonly Reveal[], second: readonly Reveal[]): Reveal[] {
  const rounds = Math.max(first.length, second.length);
  const fromEnd = Array.from({ length: rounds }, (_, back) => [first.at(-1 - back), second.at(-1 - back)]);
  return fromEnd
    .flat()
    .filter((reveal) => !!reveal)
    .reverse();
}

function inOrder(bestFirst: readonly SeatResult[], details: readonly Detail[]): Reveal[] {
  const [first = [], second = [], ...others] = bestFirst.map((result, place) =>
    split(result, details[place] ?? "each", place < 2),
  );
  return [...others.reverse().flat(), ...inTurn(first, second)];
}

/**
 * From last place to first, with the best two in turn so that the order does not name the winner.
 * To keep to `most` steps, bots and then the lowest places are told more briefly, and the best two only at need.
 */
export function revealsOf(
  bestFirst: readonly SeatResult[],
  most: number,
  isBot: (seat: Seat) => boolean,
): Reveal[] {
  const lowestFirst = [...bestFirst.keys()].slice(2).reverse();
  const cuts: (readonly [place: number, Detail])[] = [
    ...[true, false].flatMap((bots) => {
      const places = lowestFirst.filter((place) => isBot(nth(bestFirst, place).seat) === bots);
      return (["best", "once"] as const).flatMap((detail) => places.map((place) => [place, detail] as const));
    }),
    [1, "best"],
    [0, "best"],
  ];
  const details = bestFirst.map((): Detail => "each");
  for (const [place, detail] of cuts) {
    if (inOrder(bestFirst, details).length <= most) break;
    details[place] = detail;
  }
  return inOrder(bestFirst, details);
}
