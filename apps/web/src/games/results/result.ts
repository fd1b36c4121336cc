// Whether a finished game counts for a person, and for what.
import {
  type BotLevel,
  type GameId,
  isGuided,
  LADDER_LEVELS,
  type LadderLevel,
  nth,
  type Seat,
  type Tally,
} from "@going-once/rules";
import type { BestWord, Played } from "../../device/record/record.ts";

export interface Finished {
  readonly id: string;
  readonly game: GameId;
  readonly endedAt: number;
  readonly options: object;
  readonly tally: Tally;
  /** Its deal could be seen beforehand. */
  readonly isKnown: boolean;
  /** Who held each seat, as the game began and as it ended. */
  readonly first: readonly (readonly number[])[];
  readonly last: readonly (readonly number[])[];
  /** Null for a person. */
  levelOf(id: number): BotLevel | null;
  bestWord(seat: Seat): BestWord | null;
}

/** Null for a spectator, an auctioneer, and anyone who took a seat over or whose seat another finished. */
function seatPlayed({ first, last, options, tally }: Finished, you: number): Seat | null {
  const seat = last.findIndex((people) => people.includes(you));
  if (seat < 0 || tally.early || isGuided(options)) return null;
  // Somebody who joins a team late plays with those who began.
  return nth(last, seat).some((id) => first[seat]?.includes(id)) ? seat : null;
}

/** The strongest rival, when one person has won outright, on a fresh deal, against bots alone. */
export function levelBeaten(finished: Finished, you: number): LadderLevel | null {
  const { first, last, tally, isKnown, levelOf } = finished;
  const seat = seatPlayed(finished, you);
  if (seat === null || isKnown || tally.winners.join() !== String(seat)) return null;
  const others = [...first, ...last].flat().filter((id) => id !== you);
  const levels = others.map(levelOf);
  return levels.includes(null) ? null : (LADDER_LEVELS.findLast((level) => levels.includes(level)) ?? null);
}

export function resultFor(finished: Finished, you: number): Played | null {
  const { id, game, endedAt, tally } = finished;
  const seat = seatPlayed(finished, you);
  if (seat === null) return null;
  const [score, won] = [nth(tally.scores, seat), tally.winners.includes(seat)];
  return {
    id,
    game,
    endedAt,
    score,
    won,
    bestWord: finished.bestWord(seat),
    beat: levelBeaten(finished, you),
  };
}
