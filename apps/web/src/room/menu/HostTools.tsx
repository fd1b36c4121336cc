import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { ConfirmButton } from "../../ui/controls/ConfirmButton.tsx";
import { GavelChooser } from "../people/GavelChooser.tsx";
import { auctioneerOf } from "../state/auctioneer.ts";
import { useRoom } from "../state/context.ts";
import { RoomSwitch } from "../switches/RoomSwitch.tsx";
import { DeleteRoom } from "./DeleteRoom.tsx";

const SWITCHES = ["locked", "hideCode", "talk", "crowdTalk", "family", "pickNames"] as const;

/** What the host can do to the game and the room. The auctioneer gets some of these tools. */
export default function HostTools({ onDone }: { onDone: () => void }): ReactElement | null {
  const { room, isHost, you, playing: match, mayPause, act } = useRoom();
  if (!isHost && auctioneerOf(match) !== you) return null;
  const actAndClose: typeof act = (command) => {
    act(command);
    onDone();
  };
  return (
    <>
      <h3 className="eyebrow ruled">{isHost ? t`Host’s tools` : t`Auctioneer’s tools`}</h3>
      {match && (
        <div className="tools">
          {mayPause && (
            <Button
              icon={match.paused ? "play" : "pause"}
              onClick={() => actAndClose({ type: "pause", match: match.number, paused: !match.paused })}
            >
              {match.paused ? t`Resume game` : t`Pause game`}
            </Button>
          )}
          {isHost && (
            <ConfirmButton
              label={t`End game`}
              icon="hourglass"
              question={t`End the game now?`}
              yes={t`End it`}
              onConfirm={() => actAndClose({ type: "end", match: match.number })}
            >
              <Trans>It is scored as it stands, and does not count in the series.</Trans>
            </ConfirmButton>
          )}
        </div>
      )}
      {match && room.next.roles.auctioneer && <GavelChooser match={match} />}
      {isHost && SWITCHES.map((name) => <RoomSwitch key={name} name={name} />)}
      <DeleteRoom />
    </>
  );
}
