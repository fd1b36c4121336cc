import { GAMES } from "@going-once/rules";
import { defaultDictionary, vocabulary } from "@going-once/words";
import { Autoplayer } from "./autoplayer.ts";
import { oneIn } from "./moves.ts";

/** Plays along in the crowd, a move at a time. */
export class Spectator extends Autoplayer {
  /**
   * In order, until an audit takes them: `{match, move, outcome}` for each move, and `{match, yours}` for what
   * they were shown of their own part, after a move and on each connection.
   */
  crowdNotes = [];
  isMoving = false;

  constructor(options) {
    super(options);
    let wasOnline = false;
    this.session.subscribe(() => {
      if (this.isOnline && !wasOnline) this.noteShown();
      wasOnline = this.isOnline;
    });
  }

  act() {
    const move = this.isOnline && !this.isMoving && this.nextCrowdMove();
    if (move) this.moving = this.playAlong(this.seen.room.match.number, move);
    else super.act();
  }

  async stop() {
    await super.stop();
    await this.moving;
  }

  async playAlong(match, move) {
    this.isMoving = true;
    const result = await this.session.playAlong(match, move);
    this.isMoving = false;
    this.crowdNotes.push({ match, move, outcome: result.ok ? "ok" : result.code });
    if (!result.ok) return;
    this.noteShown();
    this.onAcknowledged?.("crowd");
  }

  /** The crowd's result comes just ahead of the tally, and both leave out words that no longer count. */
  noteShown() {
    const { yours, result } = this.session.snapshot.crowd;
    const { phase, match } = this.seen.room;
    if (phase === "playing" && !result) this.crowdNotes.push({ match: match.number, yours });
  }

  nextCrowdMove() {
    const { random, seen } = this;
    const { room, table } = seen;
    if (room.phase !== "playing") return null;
    const { backingLeft, racks } = GAMES[room.match.game].crowd;
    const seat = random.below(room.match.seats.length);
    if (backingLeft(table) > 0) return { type: "back", seat };
    if (!racks?.areOpen(table)) return null;
    const { rack = null, words = [] } = this.session.snapshot.crowd.yours ?? {};
    if (rack === null || oneIn(random, 10)) return { type: "take-rack", seat };
    if (words.length > 0 && oneIn(random, 3)) return { type: "break", word: words[0] };
    const known = vocabulary(defaultDictionary(), "everyday").wordsFrom(table.bidders[rack].tiles, 3);
    return known.length > 0 ? { type: "word", word: known[random.below(known.length)] } : null;
  }
}
