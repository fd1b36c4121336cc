// What the shell knows of each game before its screens have loaded.
import type { GameId } from "@going-once/rules";
import { orReload } from "../site/upgrade.ts";
import type { GameScreens } from "./screens.ts";

interface Listing {
  readonly name: string;
  readonly pitch: string;
  readonly players: string;
  readonly hasAuctioneer: boolean;
  readonly usesWords: boolean;
  /** Letter tiles, or the numbers of cards, to show it by. */
  readonly pieces: readonly (string | number | null)[];
}

export const CATALOGUE: Readonly<Record<GameId, Listing>> = {
  "letter-auction": {
    name: "Letter Auction",
    pitch: "Bid for letters, trade for the ones you missed, and spell the words that pay.",
    players: "2 to 12 bidders",
    hasAuctioneer: true,
    usesWords: true,
    pieces: [..."GAVEL"],
  },
  hourglass: {
    name: "Hourglass",
    pitch: "Bury cards in the stacks and remember where. The last card in your hand is your bid.",
    players: "2 to 8 players",
    hasAuctioneer: false,
    usesWords: false,
    pieces: [6, null, -3, null, 4],
  },
};

const folders = import.meta.glob<GameScreens>("./*/index.ts", { import: "default" });
const loading = new Map<GameId, Promise<GameScreens>>();

/** Always the same promise for a game, as React's `use` needs. */
export function loadScreens(game: GameId): Promise<GameScreens> {
  const screens =
    loading.get(game) ??
    orReload(folders[`./${game}/index.ts`]?.() ?? Promise.reject(new Error(`${game} has no screens.`)));
  loading.set(game, screens);
  return screens;
}
