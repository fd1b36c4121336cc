import { type GameTime, withGrace } from "../../core/clocks.ts";
import { andThen, type Input, type MoveInput } from "../../core/game.ts";
import { earliest, nth } from "../../core/lists.ts";
import type { Participants, Seat } from "../../core/participants.ts";
import { accept } from "../../core/result.ts";
import { auctionMovesOn, endAuction, makeCall, turnUp } from "./auction/auction.ts";
import { bid, leaveMaximum, pass } from "./auction/bidding.ts";
import { applyDeskMove, type DeskMove, isDeskMove, restartCallClock } from "./auction/desk.ts";
import { callDue, turnUpDue } from "./auction/lot.ts";
import { deskOf } from "./model/auctioneer.ts";
import { changed, withTable } from "./model/change.ts";
import { refuse } from "./model/messages.ts";
import { duringLot, duringWords, isAuction } from "./model/phases.ts";
import type { Move } from "./model/schemas.ts";
import type { Change, Outcome, State, Table } from "./model/state.ts";
import { auctionEndsBy } from "./model/timetable.ts";
import { acceptOffer, closeOffer, lapseOffers, makeOffer } from "./trades/trades.ts";
import { closeVotes, putToTable, vote } from "./words/appeals.ts";
import { whyNotHurry } from "./words/hurry.ts";
import { breakWord, draftWord, makeWord } from "./words/words.ts";
import { callTime, endGame, setDone, wordsMoveOn } from "./words/words-phase.ts";

export function apply(state: State, input: Input<Move>): Outcome {
  if (state.table.phase.name === "tally") return refuse("game-over");
  const outcome = applyInput(state, input);
  if (!outcome.ok) return outcome;
  // A secret move never closes a lot or a phase, since the timing would show that it was made.
  return outcome.value.state.table === state.table ? outcome : accept(moveOn(outcome.value, input.at));
}

/** Follows a change with everything that then happens by itself. */
export function moveOn(first: Change, at: GameTime): Change {
  let change = first;
  for (;;) {
    const { state } = change;
    const { phase } = state.table;
    const next = phase.name === "words" ? wordsMoveOn(state, phase, at) : auctionMovesOn(state, at);
    if (!next) return change;
    change = andThen(change, () => next);
  }
}

export function deadline({ table }: State): GameTime | null {
  const { phase, appeals, rules } = table;
  switch (phase.name) {
    case "lot":
      return withGrace(earliest([callDue(table, phase), auctionDue(table)]), rules);
    case "between":
      return withGrace(earliest([turnUpDue(table, phase), auctionDue(table)]), rules);
    case "words":
      return withGrace(
        earliest([phase.until, ...appeals.map((open) => (open.allowed === null ? open.until : null))]),
        rules,
      );
    case "tally":
      return null;
  }
}

function auctionDue({ rules, options, bidders }: Table): GameTime | null {
  return auctionEndsBy(rules, options, bidders.length);
}

function applyInput(state: State, input: Input<Move>): Outcome {
  switch (input.kind) {
    case "move":
      if (isDeskMove(input.move)) return applyDeskMove(state, input.by, input.move, input.at);
      if (typeof input.by !== "number") return refuse("not-a-bidder");
      return applyPlayerMove(state, input.by, input.move, input);
    case "timeout":
      return input.at >= (deadline(state) ?? Number.POSITIVE_INFINITY)
        ? accept(timeOut(state, input.at))
        : refuse("not-due");
    case "participants":
      return accept(changed(changeParticipants(state, input.participants, input.at)));
    case "end":
      return accept(endGame(state, true));
  }
}

function applyPlayerMove(
  state: State,
  seat: Seat,
  move: Exclude<Move, DeskMove>,
  { at, listed = false }: MoveInput<Move>,
): Outcome {
  switch (move.type) {
    case "bid":
      return duringLot(state, move.lot, (lot) => bid(state, lot, seat, move.amount, at));
    case "maximum":
      return duringLot(state, move.lot, (lot) => leaveMaximum(state, lot, seat, move.amount, at));
    case "pass":
      return duringLot(state, move.lot, (lot) => pass(state, lot, seat));
    case "draft":
      return draftWord(state, seat, move.word, listed);
    case "break":
      return breakWord(state, seat, move.word);
    case "word":
      return duringWords(state, () => makeWord(state, seat, move.word, listed));
    case "done":
      return duringWords(state, (words) => setDone(state, words, seat, move.done));
    case "hurry":
      return duringWords(
        state,
        (words) => whyNotHurry(state.table, words, seat) ?? accept(callTime(state, words, at)),
      );
    case "appeal":
      return duringWords(state, () => putToTable(state, seat, move.word, listed));
    case "vote":
      return vote(state, seat, move.appeal, move.allow);
    case "offer":
      return duringWords(state, () => makeOffer(state, seat, move));
    case "accept":
      return duringWords(state, (words) => acceptOffer(state, words, seat, move));
    case "decline":
    case "withdraw":
      return closeOffer(state, seat, move);
  }
}

function timeOut(state: State, at: GameTime): Change {
  const { phase, rules } = state.table;
  if (isAuction(phase) && at >= (auctionDue(state.table) ?? Number.POSITIVE_INFINITY))
    return endAuction(state, at);
  if (phase.name === "lot") return makeCall(state, phase, at);
  if (phase.name === "between") return turnUp(state, phase, at);
  const isTimeUp = phase.name === "words" && phase.until !== null && at >= phase.until + rules.grace;
  return isTimeUp ? endGame(state, false) : closeVotes(state, at);
}

function changeParticipants(state: State, participants: Participants, at: GameTime): State {
  const [{ seats }, desk] = [participants, deskOf(participants)];
  const bidders = state.table.bidders.map((bidder, seat) => ({ ...bidder, presence: nth(seats, seat) }));
  const seated = lapseOffers(withTable(state, { bidders, desk }));
  return desk === state.table.desk ? seated : restartCallClock(seated, at);
}
