import type { Game } from "./game.ts";
import type { GameId } from "./game-ids.ts";
import { hourglass } from "./hourglass/game.ts";
import { letterAuction } from "./letter-auction/game.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { "letter-auction": letterAuction, hourglass };
