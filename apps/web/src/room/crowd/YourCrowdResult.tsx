import { lazy, type ReactElement, Suspense } from "react";
import { withMessages } from "../../games/registry.ts";
import { useRoom } from "../state/context.ts";

const ResultCard = lazy(() => withMessages(() => import("./ResultCard.tsx"), ["crowd"]));

/** At the tally, how this spectator did. It names the winner. For anyone who did not play along, it is nothing. */
export function YourCrowdResult(): ReactElement | null {
  const { crowd, room, you, nameOf } = useRoom();
  const { yours, result } = crowd;
  const { match } = room;
  if (!yours || !result || !match?.tally) return null;
  return (
    <Suspense>
      <ResultCard yours={yours} result={result} seats={match.seats} tally={match.tally} name={nameOf(you)} />
    </Suspense>
  );
}
