// The finale and the tally are fetched while the game is on. A big screen needs the show from the start.
import type { GameId } from "@going-once/rules";
import { orReload } from "../../api/upgrade.ts";
import { loadShow } from "../../games/registry.ts";
import type { GameShow } from "../../games/screens.ts";
import type { Ending } from "../finale/Ending.tsx";

type Loading = Promise<[{ Ending: typeof Ending }, GameShow]>;

const loading = new Map<GameId, Loading>();

/** Always the same promise for a game, as React's `use` needs. */
export function loadEnding(game: GameId): Loading {
  const promise =
    loading.get(game) ?? Promise.all([orReload(import("../finale/Ending.tsx")), loadShow(game)]);
  loading.set(game, promise);
  return promise;
}
