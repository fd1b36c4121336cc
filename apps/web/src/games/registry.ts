// Finds each game's folder. Its listing comes with the first page; the rest is fetched when it is wanted.
import type { GameId } from "@going-once/rules";
import { orReload } from "../api/upgrade.ts";
import { loadMessages, type Part } from "../i18n/catalogue.ts";
import type { GameCrowd, GameReview, GameScreens, GameShow, Listing } from "./screens.ts";

const listings = import.meta.glob<() => Listing>("./*/listing.tsx", { import: "default", eager: true });
const screens = import.meta.glob<GameScreens>("./*/index.ts", { import: "default" });
const crowds = import.meta.glob<GameCrowd>("./*/crowd/index.ts", { import: "default" });
const shows = import.meta.glob<GameShow>("./*/show/index.ts", { import: "default" });
const reviews = import.meta.glob<GameReview>("./*/review/index.ts", { import: "default" });

function fileOf<Module>(files: Record<string, Module>, game: GameId, name: string): Module {
  const file = files[`./${game}/${name}`];
  if (!file) throw new Error(`games/${game}/${name} is missing.`);
  return file;
}

export function listingOf(game: GameId): Listing {
  return fileOf(listings, game, "listing.tsx")();
}

/** Fetches a script, with its parts of the catalogue. */
export async function withMessages<Module>(
  load: () => Promise<Module>,
  parts: readonly Part[] = ["later"],
): Promise<Module> {
  const [module] = await orReload(Promise.all([load(), loadMessages(parts)]));
  return module;
}

const loading = new Map<GameId, Promise<GameScreens>>();

/** Always the same promise for a game, as React's `use` needs. */
export function loadScreens(game: GameId): Promise<GameScreens> {
  const promise = loading.get(game) ?? withMessages(fileOf(screens, game, "index.ts"), ["match", game]);
  loading.set(game, promise);
  return promise;
}

/** Null for a game whose spectators only watch. */
export async function loadCrowd(game: GameId): Promise<GameCrowd | null> {
  const load = crowds[`./${game}/crowd/index.ts`];
  return load ? withMessages(load, ["crowd"]) : null;
}

export function loadShow(game: GameId): Promise<GameShow> {
  return withMessages(fileOf(shows, game, "show/index.ts"), [
    "match",
    game,
    "show",
    "remarks",
    "deal",
    "record",
  ]);
}

export function loadReview(game: GameId): Promise<GameReview> {
  return withMessages(fileOf(reviews, game, "review/index.ts"), ["match", game, "review", "show", "deal"]);
}
