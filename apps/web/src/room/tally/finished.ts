import type { Tally } from "@going-once/rules";
import type { MatchView } from "@going-once/rules/room";
import { useEffect } from "react";
import { judge } from "../../device/record/stored.ts";
import { hasSeenHash } from "../../device/seed-hashes.ts";
import { type Finished, resultFor } from "../../games/results/result.ts";
import type { GameShow } from "../../games/screens.ts";
import { useRoom } from "../state/context.ts";

export function useFinished(match: MatchView, tally: Tally, show: GameShow): Finished {
  const { room, table, person } = useRoom();
  return {
    id: match.review ?? "",
    game: match.game,
    endedAt: room.history.find(({ id }) => id === match.review)?.endedAt ?? Date.now(),
    options: match.options,
    tally,
    isKnown: match.knownDeal !== undefined,
    first: match.firstSeats,
    last: match.seats.map(({ people }) => people),
    levelOf: (id) => person(id)?.level ?? null,
    bestWord: (seat) => show.bestWord?.(table, seat) ?? null,
  };
}

/** Adds the game to this device's record. A device that came only for the tally leaves it to the one that played. */
export function useRecorded(match: MatchView, tally: Tally, show: GameShow, tv: boolean): void {
  const { you } = useRoom();
  const finished = useFinished(match, tally, show);
  useEffect(() => {
    // A big screen may share its device with a player.
    if (!tv) judge(finished.id, hasSeenHash(match.seedHash) ? resultFor(finished, you) : null);
  }, [finished.id]);
}
