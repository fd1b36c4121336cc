// How the words phase begins and ends.
import type { GameTime } from "../../../core/clocks.ts";
import { andThen, tallyOf } from "../../../core/game.ts";
import { earliest, nth } from "../../../core/lists.ts";
import { isAbsent, type Seat } from "../../../core/participants.ts";
import { accept } from "../../../core/result.ts";
import { changed, withTable } from "../model/change.ts";
import { sorted } from "../model/letters.ts";
import { refuse } from "../model/messages.ts";
import { isAuction } from "../model/phases.ts";
import { wordsLength } from "../model/rule-set.ts";
import { tokensScore, wordsScore } from "../model/score.ts";
import type { Change, Outcome, State, Words } from "../model/state.ts";
import { wordsEndBy } from "../model/timetable.ts";
import { lapseOffers } from "../trades/trades.ts";
import { appealsMoveOn, closeVotes } from "./appeals.ts";
import { firstWords } from "./words.ts";

export function beginWords(state: State, at: GameTime): Change {
  const { rules, options, bidders } = state.table;
  const largestRack = Math.max(...bidders.map(({ tiles }) => tiles.length));
  const usual = options.clock === "none" ? null : at + wordsLength(rules, options.clock, largestRack);
  const until = earliest([usual, wordsEndBy(rules, options)]);
  const phase: Words = { name: "words", since: at, until, timeCalled: false, done: bidders.map(() => false) };
  return changed(withTable(firstWords(state), { phase }), { type: "words" });
}

export function setDone(state: State, words: Words, seat: Seat, done: boolean): Outcome {
  if (words.done[seat] === done) return refuse("no-change");
  const phase = { ...words, done: words.done.with(seat, done) };
  return accept(changed(withTable(state, { phase }), { type: "done", seat, done }));
}

export function callTime(state: State, words: Words, at: GameTime): Change {
  const until = Math.min(words.until ?? Number.POSITIVE_INFINITY, at + state.table.rules.timeNotice);
  return changed(withTable(state, { phase: { ...words, until, timeCalled: true } }), { type: "time-called" });
}

/** The words phase's next automatic step, or null if it is waiting for somebody. */
export function wordsMoveOn(state: State, words: Words, at: GameTime): Change | null {
  const decided = appealsMoveOn(state, at);
  if (decided) return decided;
  const { bidders, appeals } = state.table;
  const working = bidders.filter(({ presence }, seat) => presence !== "empty" && !words.done[seat]);
  if (working.length === 0)
    return appeals.every(({ allowed }) => allowed !== null) ? endGame(state, false) : null;
  const onlyAwayAreLeft = working.every(({ presence }) => isAbsent(presence)) && words.done.includes(true);
  return onlyAwayAreLeft && !words.timeCalled ? callTime(state, words, at) : null;
}

/** A game that is stopped during a lot leaves that lot unsold. */
function withLotPutBack(state: State): State {
  const { phase, unsold } = state.table;
  if (phase.name !== "lot") return state;
  return withTable({ ...state, deck: phase.tiles + state.deck }, { unsold: sorted(unsold + phase.tiles) });
}

export function endGame(state: State, early: boolean): Change {
  const entered = isAuction(state.table.phase) ? firstWords(withLotPutBack(state)) : state;
  return andThen(closeVotes(entered, Number.POSITIVE_INFINITY), (decided) => {
    const { bidders, options } = decided.table;
    const words = decided.hands.map((hand) => hand.words);
    const commissions = decided.hands.map((hand) => hand.commissions);
    const scores = bidders.map(
      ({ tokens }, seat) =>
        wordsScore(nth(words, seat), nth(commissions, seat)) + tokensScore(tokens, options.tokensPerPoint),
    );
    const tally = tallyOf(scores, early, bidders);
    const ended = withTable(decided, { phase: { name: "tally", words, commissions, tally } });
    return changed(lapseOffers(ended), { type: "tally" });
  });
}
