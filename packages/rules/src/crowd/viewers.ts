// What each person may see of the crowd.
import type { PersonId, Room } from "../room/model/state.ts";
import { tableOf } from "../room/views.ts";
import { type Entrant, hasHadPart } from "./entry.ts";
import { tallyCrowd } from "./tally.ts";
import { type CrowdView, NO_CROWD } from "./view.ts";

export interface CrowdViews {
  /** What a big screen sees. */
  readonly common: CrowdView;
  of(person: PersonId): CrowdView;
}

export const NO_CROWD_VIEWS: CrowdViews = { common: NO_CROWD, of: () => NO_CROWD };

export function crowdViews(
  room: Room,
  entrants: readonly Entrant[],
  isRude: (word: string) => boolean,
): CrowdViews {
  const { match } = room;
  if (!match || entrants.length === 0) return NO_CROWD_VIEWS;
  const tally = match.tally && tallyCrowd(match, tableOf(room), entrants, isRude);
  const entries = new Map(entrants.map(({ id, entry }) => [id, entry]));
  const common = {
    backing: entrants.filter(({ entry }) => entry.backed !== null).length,
    building: entrants.filter(({ entry }) => entry.rack !== null).length,
    result: tally?.result ?? null,
  };
  return {
    common,
    of(person) {
      const entry = entries.get(person);
      if (!entry) return tally || !hasHadPart(match, person) ? common : NO_CROWD;
      const { words, outcome } = tally?.finals.get(person) ?? {
        words: tally ? [] : entry.words,
        outcome: null,
      };
      return { ...common, yours: { backed: entry.backed, rack: entry.rack, words, outcome } };
    },
  };
}
