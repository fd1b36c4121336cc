// Dealing a teacher's words as the commissions, with tiles that can make them all at once.
import { nth, times } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import { accept, type Result } from "../../../core/result.ts";
import { drawTiles } from "../model/deck.ts";
import { refuse } from "../model/messages.ts";
import { RANGES } from "../model/options.ts";
import type { RuleSet } from "../model/rule-set.ts";

/** A match's header keeps the whole list, for the teacher's report. */
export const MOST_LESSON_WORDS = 500;
/** How many of the words next in line may fill out a bidder's set. */
const LOOK_AHEAD = 10;

interface LessonDeal {
  /** By seat, shortest first. */
  readonly commissions: string[][];
  /** A set's letters lie side by side, filled out with others to its share, so that a few lots can make it. */
  readonly tiles: string;
}

const lettersIn = (words: readonly string[]): number => words.join("").length;

/** The first word in line, and up to two of the next, with as nearly `share` letters as can be. */
function nextSet(line: readonly string[], share: number): string[] {
  const [first, next] = [nth(line, 0), line.slice(1, 1 + LOOK_AHEAD)];
  return next
    .flatMap((second, at) => [[first, second], ...next.slice(at + 1).map((third) => [first, second, third])])
    .filter((set) => lettersIn(set) <= share)
    .reduce((best, set) => (lettersIn(set) > lettersIn(best) ? set : best), [first]);
}

/** A word that has been dealt goes to the back of the line, so bidders share one only when the list runs short. */
export function dealLesson(
  words: readonly string[],
  tileCount: number,
  seats: number,
  rules: RuleSet,
  random: Random,
): Result<LessonDeal> {
  if (words.length === 0) return refuse("cannot-start.lesson-no-words");
  const longest = Math.floor(RANGES.tiles.max / seats);
  let line = random.shuffled(words.filter((word) => word.length <= longest));
  if (line.length === 0) return refuse("cannot-start.lesson-long-words", { most: longest });
  const share = Math.floor(tileCount / seats);
  const sets = times(seats, () => {
    const set = nextSet(line, share);
    line = [...line.filter((word) => !set.includes(word)), ...set];
    return set.sort((a, b) => a.length - b.length);
  });
  const lacking = tileCount - lettersIn(sets.flat());
  let spare = lacking > 0 ? drawTiles(rules, lacking, random) : "";
  const runs = sets.map((set) => {
    const filling = spare.slice(0, Math.max(0, share - lettersIn(set)));
    spare = spare.slice(filling.length);
    return random.shuffled([...set, ...filling]).join("");
  });
  return accept({ commissions: random.shuffled(sets), tiles: runs.join("") + spare });
}
