import { nth, type Tally } from "@going-once/rules";
import { type MatchView, seatOf } from "@going-once/rules/room";
import { useEffect, useEffectEvent } from "react";
import { type Day, noteTry } from "../../device/daily.ts";
import { useRoom } from "../state/context.ts";

/** Null unless it is a daily game. */
export function dayOf({ knownDeal, options }: MatchView): Day | null {
  const date = knownDeal?.date;
  return date && "language" in options ? { date, language: String(options.language) } : null;
}

/** Keeps a daily game's result on its player's device. */
export function useNotedTry(match: MatchView, { scores, winners, early }: Tally): void {
  const { code, you } = useRoom();
  const { review } = match;
  const note = useEffectEvent(() => {
    const [day, seat] = [dayOf(match), seatOf(match, you)];
    if (day && review && seat !== null)
      noteTry(day, code, { score: nth(scores, seat), won: !early && winners.includes(seat), early, review });
  });
  useEffect(() => note(), [review]);
}
