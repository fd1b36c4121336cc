import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { type Day, type FirstTry, today } from "../../device/daily.ts";
import { DAILY_GAME, openKnownDeal, roomToResume } from "../../games/known-deals.ts";
import { worded } from "../../i18n/worded.ts";
import { loadMatch } from "../../room/match/LazyMatch.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { loadRoom } from "../join/RoomRoute.tsx";
import { useNewRoom } from "./new-room.ts";

/** Begins a day's first try, goes back to it, or practises its deal. */
export function PlayDay({ day, first }: { day: Day; first: FirstTry | undefined }): ReactElement {
  const { busy, refusal, attempt, enter } = useNewRoom();
  const isPractice = first !== undefined && !roomToResume(first);
  async function open(): ReturnType<typeof openKnownDeal> {
    // The game starts as the room opens, so its screens must be here first.
    await Promise.all([loadRoom(), loadMatch(DAILY_GAME)]);
    return openKnownDeal({ game: DAILY_GAME, solo: "daily", ...day }, day);
  }
  return (
    <>
      <Button
        variant={isPractice ? "secondary" : "primary"}
        large={!isPractice}
        aria-disabled={busy}
        onClick={() => void attempt(open, enter)}
      >
        {isPractice ? (
          <Trans>Practise this deal</Trans>
        ) : first ? (
          <Trans>Continue your game</Trans>
        ) : day.date === today() ? (
          <Trans>Play today’s deal</Trans>
        ) : (
          <Trans>Play this day’s deal</Trans>
        )}
      </Button>
      {refusal && (
        <p className="bad" role="alert">
          {worded(refusal)}
        </p>
      )}
    </>
  );
}
