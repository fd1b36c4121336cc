// A team in a game: one of them makes each bid or play, and the others show what they would do.
import { nth } from "../../core/lists.ts";
import type { Refusal } from "../../core/message.ts";
import type { Seat } from "../../core/participants.ts";
import { accept, type Result } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import { refuse } from "../model/messages.ts";
import type { Match, PersonId, Room } from "../model/state.ts";
import { peopleIn } from "../people/participants.ts";
import { runningMatch, seatOf } from "../people/people.ts";
import { paddleHolder } from "./paddle.ts";

/** What a team-mate would do on this lot or turn. */
export interface Suggestion {
  readonly by: PersonId;
  readonly move: unknown;
}

/** Null unless this seat is a team's, and the game is one of turns just now. */
function turnOf(room: Room, match: Match, seat: Seat): number | null {
  const game = GAMES[match.header.game];
  if (!match.seatHistory.teams?.[seat] || !game.teamPlay) return null;
  return game.teamPlay.turnOf(game.table(room.play?.state), seat);
}

export function whyNotTheirMove(
  room: Room,
  match: Match,
  seat: Seat,
  id: PersonId,
  move: unknown,
): Refusal | null {
  const turn = turnOf(room, match, seat);
  if (turn === null || !GAMES[match.header.game].teamPlay?.needsPaddle(move)) return null;
  const team = peopleIn(room, nth(match.seats, seat).people).map(({ id, away, offlineSince }) => ({
    id,
    away,
    online: offlineSince === null,
  }));
  return (paddleHolder(team, turn) ?? id) === id ? null : refuse("not-your-paddle");
}

export function suggest(room: Room, match: Match, seat: Seat, id: PersonId, move: unknown): Result<Room> {
  const turn = turnOf(room, match, seat);
  if (turn === null || !GAMES[match.header.game].teamPlay?.needsPaddle(move))
    return refuse("nothing-to-suggest");
  return accept({ ...room, suggestions: { ...room.suggestions, [id]: { turn, move } } });
}

/** Those of this person's team, for this turn only: an earlier one could name a card that now lies face down. */
export function suggestionsFor(room: Room, id: PersonId): Suggestion[] {
  const match = runningMatch(room);
  const seat = match?.seatHistory.teams ? seatOf(match, id) : null;
  if (!match || seat === null) return [];
  const made = nth(match.seats, seat).people.flatMap((by) => {
    const suggested = room.suggestions[by];
    return suggested ? [{ by, ...suggested }] : [];
  });
  const now = made.length > 0 ? turnOf(room, match, seat) : null;
  return made.filter(({ turn }) => turn === now).map(({ by, move }) => ({ by, move }));
}
