import { accept, GAMES, type GameRecord, type Result, replay, type Tally } from "@going-once/rules";
import { useEffect, useState } from "react";
import { api } from "../../../api/site.ts";
import { refuse } from "../../../i18n/messages.ts";
import { loadShow, withMessages } from "../../registry.ts";
import type { GameShow } from "../../screens.ts";

/** A game that is over, as its tally has it. */
export interface FinishedGame {
  readonly review: string;
  readonly show: GameShow;
  readonly table: unknown;
  readonly tally: Tally;
}

type Fetched = Result<FinishedGame & { readonly record: GameRecord }>;

async function fetchGame(review: string): Promise<Fetched> {
  const served = await withMessages(() => api.game(review), ["review"]);
  const played = served.ok ? replay(served.value) : served;
  if (!played.ok) return played;
  const { record, states, tally } = played.value;
  const table = GAMES[record.game].table(states.at(-1));
  return accept({ review, record, table, tally, show: await loadShow(record.game) });
}

/** Null while it is on its way. */
export function useFinishedGame(review: string): Fetched | null {
  const [fetched, setFetched] = useState<{ review: string; game: Fetched } | null>(null);
  useEffect(() => {
    void fetchGame(review)
      .catch((error) => refuse("fault", { error: String(error) }))
      .then((game) => setFetched({ review, game }));
  }, [review]);
  return fetched?.review === review ? fetched.game : null;
}
