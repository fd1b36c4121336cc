import {
  creditedIn,
  creditedPlayer,
  type GameRecord,
  holdersOf,
  type Player,
  seatPlayer,
} from "@going-once/rules";
import type { SeatedPlayer } from "../../games/screens.ts";

function seated({ name, bot }: Player): SeatedPlayer {
  return { name, bot: bot !== null, away: false, you: false };
}

/** Whose result each seat's is. */
export function creditedPlayers(record: GameRecord): SeatedPlayer[] {
  return record.participants.seats.map((_, seat) => seated(creditedPlayer(record, seat)));
}

/** By seat, whose emblem it had at the tally. */
export function sittersIn({ seatings }: GameRecord): (number | undefined)[] {
  return seatings.at(-1)?.seats.map((seat) => creditedIn(seat)[0]) ?? [];
}

/** Who sat where as this step, counted from 1, was played. Step 0 is the deal. */
export function playersAt(record: GameRecord, step: number): SeatedPlayer[] {
  const history = step === 0 ? { ...record, seatings: record.seatings.slice(0, 1) } : record;
  return record.participants.seats.map((_, seat) =>
    seated(seatPlayer(record, seat, holdersOf(history, seat, Math.max(0, step - 1)))),
  );
}
