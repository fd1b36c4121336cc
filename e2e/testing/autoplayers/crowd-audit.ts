// Follows one spectator's entry from their own moves, and compares it with what is shown and stored.
import { isDeepStrictEqual } from "node:util";
import { GAMES } from "@going-once/rules";
import { expect } from "vitest";

const NOTHING_DONE = { backed: null, rack: null, words: [] };
const partOf = ({ backed, rack, words } = NOTHING_DONE) => ({ backed, rack, words });

/** What a move can leave. A trade drops the words that it breaks, and could have come on either side of it. */
function entriesAfter(entry, move, { header, tables }) {
  if (move.type === "back") return [{ ...entry, backed: move.seat }];
  if (move.type === "take-rack") return [{ ...entry, rack: move.seat, words: [] }];
  if (entry.rack === null) return [];
  return tables.map((table) => {
    const standing = GAMES[header.game].crowd.racks.standing(table, entry.rack, entry.words);
    const others = standing.filter((word) => word !== move.word);
    return { ...entry, words: move.type === "word" ? [...others, move.word] : others };
  });
}

export class CrowdAudit {
  match = 0;
  /** One entry, or more after a move that got no answer. */
  possible = [NOTHING_DONE];

  /** `stored` is their row, if any. No move may be under way. Returns how many moves were acknowledged. */
  check(notes, { room, matches }, stored) {
    for (const { match, move, outcome, yours } of notes) {
      this.turnTo(match);
      if (!move) this.settle(partOf(yours), "what a spectator was shown");
      else if (outcome === "ok" || outcome === "offline") {
        const after = this.possible.flatMap((entry) => entriesAfter(entry, move, matches.get(match)));
        this.possible = outcome === "ok" ? after : [...this.possible, ...after];
      }
    }
    // A row goes once a later game has begun.
    this.turnTo(room.matchesStarted);
    if (room.match)
      this.settle(partOf(stored?.match === this.match ? stored : undefined), "a spectator's row");
    return notes.filter(({ outcome }) => outcome === "ok").length;
  }

  turnTo(match) {
    if (match !== this.match) Object.assign(this, { match, possible: [NOTHING_DONE] });
  }

  settle(entry, what) {
    if (!this.possible.some((each) => isDeepStrictEqual(each, entry)))
      expect(entry, what).toEqual(this.possible[0]);
    this.possible = [entry];
  }
}
