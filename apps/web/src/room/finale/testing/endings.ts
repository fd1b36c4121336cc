import { type CrowdResult, GAMES, type GameId, type GameTypes } from "@going-once/rules";
import hourglassShow from "../../../games/hourglass/show/index.ts";
import lettersShow from "../../../games/letter-auction/show/index.ts";
import { scenePlayers } from "../../../games/shared/testing/scene.tsx";
import type { Ended } from "../script.tsx";

const SHOWS: Record<GameId, Ended["show"]> = { "letter-auction": lettersShow, hourglass: hourglassShow };

function crowdOf(seats: number): CrowdResult {
  const names = scenePlayers(12)
    .slice(-3)
    .map(({ name }) => name);
  return {
    backers: Array.from({ length: seats }, (_, seat) => (seat === 1 ? 19 : 4)),
    bestFind: { name: names.join("").slice(0, 24), seat: 0, word: "IDEALISTS", points: 19 },
    top: names.map((name, place) => ({ name, seat: place % seats, points: 41 - 5 * place, theirs: 30 })),
  };
}

export function endingOf(game: GameId, state: GameTypes["state"], hasCrowd = false): Ended {
  const tally = GAMES[game].result(state);
  if (!tally) throw new Error("The game is not over");
  const players = scenePlayers(tally.scores.length);
  const crowd = hasCrowd ? crowdOf(players.length) : null;
  return { show: SHOWS[game], table: GAMES[game].table(state), players, tally, crowd };
}
