import type { NewRoom } from "@going-once/protocol";
import type { GameId } from "@going-once/rules";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { notePlayed, played } from "../../device/played.ts";
import { usePreference } from "../../device/preference.ts";
import { RivalButton } from "../../games/ladder/RivalButton.tsx";
import { listingOf } from "../../games/registry.ts";
import { openSolo } from "../../games/solo.ts";
import { worded } from "../../i18n/worded.ts";
import { loadMatch } from "../../room/match/LazyMatch.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Owl } from "../../ui/pieces/Owl.tsx";
import { loadRoom } from "../join/RoomRoute.tsx";
import { useNewRoom } from "./new-room.ts";

export function SoloChoices({ game }: { game: GameId }): ReactElement {
  const isFirst = !usePreference(played)[0].includes(game);
  const { busy, refusal, attempt, enter } = useNewRoom();

  function play(solo: NewRoom["solo"]): void {
    void attempt(
      async () => {
        // The game starts as the room opens, so its screens must be here first.
        await Promise.all([loadRoom(), loadMatch(game)]);
        return openSolo(game, solo);
      },
      (room) => {
        if (solo === "play") notePlayed(game);
        enter(room);
      },
    );
  }

  return (
    <>
      <p className="eyebrow ruled">
        <Trans>Alone? Try three minutes</Trans>
      </p>
      {isFirst ? (
        <p className="game-card-guide well">
          <Owl />
          <Trans>Your first game is guided, one idea at a time.</Trans>
        </p>
      ) : (
        <RivalButton game={game} />
      )}
      <Button variant="primary" large aria-disabled={busy} onClick={() => play(isFirst ? "learn" : "play")}>
        <Trans>Play against bots</Trans>
      </Button>
      <div className="game-card-more">
        <Button variant="quiet" aria-disabled={busy} onClick={() => play(isFirst ? "play" : "learn")}>
          {isFirst ? <Trans>Skip the guide</Trans> : <Trans>Guided game</Trans>}
        </Button>
        <Button variant="quiet" aria-disabled={busy} onClick={() => play("watch")}>
          <Trans>Watch bots</Trans>
        </Button>
        {listingOf(game).hasAuctioneer && (
          <Button variant="quiet" aria-disabled={busy} onClick={() => play("desk")}>
            <Trans>Be the auctioneer</Trans>
          </Button>
        )}
      </div>
      {refusal && (
        <p className="bad" role="alert">
          {worded(refusal)}
        </p>
      )}
    </>
  );
}
