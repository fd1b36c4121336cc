import type { SeatHistory } from "../../record/seat-history.ts";
import type { Room } from "../model/state.ts";

/** Changes who is named in the game on the table, and in every past one. */
export function withHistories(room: Room, change: (history: SeatHistory) => SeatHistory): Room {
  const inGame = <Game extends { seatHistory: SeatHistory }>(game: Game): Game => ({
    ...game,
    seatHistory: change(game.seatHistory),
  });
  return { ...room, match: room.match && inGame(room.match), history: room.history.map(inGame) };
}
