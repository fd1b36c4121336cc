// How the crowd did, once the game has ended.
import type { RackRules } from "../core/crowd-rules.ts";
import { GAMES } from "../games/registry.ts";
import type { Match, PersonId } from "../room/model/state.ts";
import type { Entrant } from "./entry.ts";
import type { CrowdFind, CrowdHand, CrowdResult, CrowdScore } from "./view.ts";

const TOP = 3;

interface Attempt extends CrowdScore {
  readonly id: PersonId;
  readonly words: readonly string[];
}

export interface CrowdTally {
  readonly result: CrowdResult;
  /** For each spectator who has a word left. */
  readonly finals: ReadonlyMap<PersonId, Pick<CrowdHand, "words" | "outcome">>;
}

/** Racks differ, so the lead over the player counts before the points. */
function bestFirst(a: CrowdScore, b: CrowdScore): number {
  return b.points - b.theirs - (a.points - a.theirs) || b.points - a.points;
}

function rankedAttempts(racks: RackRules<unknown>, table: unknown, entrants: readonly Entrant[]): Attempt[] {
  const attempts = entrants.flatMap(({ id, name, entry: { rack: seat, words: entered } }) => {
    const words = seat === null ? [] : racks.standing(table, seat, entered);
    if (seat === null || words.length === 0) return [];
    return {
      id,
      name,
      seat,
      words,
      points: racks.score(words),
      theirs: racks.score(racks.wordsOf(table, seat)),
    };
  });
  return attempts.sort(bestFirst);
}

/** Of equal finds, the one from the better attempt. */
function bestFindIn(
  racks: RackRules<unknown>,
  table: unknown,
  ranked: readonly Attempt[],
  isRude: (word: string) => boolean,
): CrowdFind | null {
  const finds = ranked.flatMap(({ name, seat, words }) =>
    words
      .filter((word) => !racks.wordsOf(table, seat).includes(word))
      .map((word) => ({ name, seat, word, points: racks.score([word]) })),
  );
  return finds.sort((a, b) => b.points - a.points).find(({ word }) => !isRude(word)) ?? null;
}

function finalsOf(ranked: readonly Attempt[]): CrowdTally["finals"] {
  let place = 0;
  return new Map(
    ranked.map((attempt, at) => {
      const ahead = ranked[at - 1];
      if (!ahead || bestFirst(ahead, attempt) !== 0) place = at + 1;
      const { id, words, points, theirs } = attempt;
      return [id, { words, outcome: { points, theirs, place, of: ranked.length } }];
    }),
  );
}

/** A stranger's word goes up on the host's screen, so `isRude` applies whatever the family switch says. */
export function tallyCrowd(
  match: Match,
  table: unknown,
  entrants: readonly Entrant[],
  isRude: (word: string) => boolean,
): CrowdTally {
  const racks = GAMES[match.header.game].crowd?.racks;
  const ranked = racks ? rankedAttempts(racks, table, entrants) : [];
  const result = {
    backers: match.seats.map((_, seat) => entrants.filter(({ entry }) => entry.backed === seat).length),
    bestFind: racks ? bestFindIn(racks, table, ranked, isRude) : null,
    top: ranked.slice(0, TOP).map(({ name, seat, points, theirs }) => ({ name, seat, points, theirs })),
  };
  return { result, finals: finalsOf(ranked) };
}
