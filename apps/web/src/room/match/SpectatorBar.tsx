import { seatOf } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { auctioneerOf } from "../state/auctioneer.ts";
import { useRoom } from "../state/context.ts";

/** For somebody who came to play, and has no seat in the game that is on. */
export function SpectatorBar(): ReactElement | null {
  const { playing: match, room, isHost, you, person, act } = useRoom();
  if (!match || (room.isClass && isHost)) return null;
  const seat = match.seats.findIndex(({ reservedFor }) => reservedFor.includes(you));
  if (seat >= 0) {
    return (
      <div className="spectator-bar paper">
        <p role="status">
          <Trans>A bot is playing for you.</Trans>
        </p>
        <Button
          variant="primary"
          onClick={() => act({ type: "seat", match: match.number, seat, person: you })}
        >
          <Trans>Take my seat back</Trans>
        </Button>
      </div>
    );
  }
  if (seatOf(match, you) !== null || auctioneerOf(match) === you || person(you)?.wish !== "play") return null;
  return (
    <p className="spectator-bar paper">
      {match.unseated.includes(you)
        ? t`Your seat was given to somebody else while you were away. You play in the next game.`
        : t`This game began without you. You play in the next game.`}
    </p>
  );
}
