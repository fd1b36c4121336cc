import { nth, type Tally } from "@going-once/rules";
import { type MatchView, seatOf } from "@going-once/rules/room";
import type { ReactElement } from "react";
import { Challenge } from "../../games/shared/deals/Challenge.tsx";
import { useRoom } from "../state/context.ts";
import { useNameFirst } from "./NameFirst.tsx";

/** From one's own seat, or for anybody without one, the winner's. */
export function TallyChallenge({ match, tally }: { match: MatchView; tally: Tally }): ReactElement | null {
  const own = seatOf(match, useRoom().you);
  const askName = useNameFirst();
  const seat = own ?? tally.winners[0] ?? 0;
  const who = own === null ? nth(match.seats, seat).name : null;
  const { game, review } = match;
  return review ? (
    <Challenge
      game={game}
      review={review}
      seat={seat}
      who={who}
      points={nth(tally.scores, seat)}
      askFirst={own === null ? undefined : askName}
    />
  ) : null;
}
