import { isGuided } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { Button } from "../../ui/controls/Button.tsx";
import { ConfirmButton } from "../../ui/controls/ConfirmButton.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { Rename } from "../people/Rename.tsx";
import { useRoom } from "../state/context.ts";
import { DeviceSettings } from "./DeviceSettings.tsx";
import HostTools from "./HostTools.tsx";
import { MoveDevice } from "./MoveDevice.tsx";

interface Props {
  onClose: () => void;
  onLeave: () => void;
}

/** What the menu's sheet holds. */
export default function Menu({ onClose, onLeave }: Props): ReactElement {
  return (
    <div className="column">
      <RoomActions onLeave={onLeave} />
      <HostTools onDone={onClose} />
      <DeviceSettings />
      <SeedHash />
    </div>
  );
}

function RoomActions({ onLeave }: Pick<Props, "onLeave">): ReactElement {
  const { room, you, isHost, person } = useRoom();
  const [isInviting, setInviting] = useState(false);
  const me = person(you);
  return (
    <div className="tools">
      <Button icon="share" onClick={() => setInviting(true)}>
        <Trans>Invite</Trans>
      </Button>
      {me && (isHost || !room.switches.pickNames) && <Rename person={me} />}
      <Link href="/" className="button">
        <Icon name="arrow-left" />
        <Trans>Home</Trans>
      </Link>
      <ConfirmButton
        label={t`Leave room`}
        icon="close"
        question={t`Leave this room?`}
        yes={t`Leave`}
        onConfirm={onLeave}
      >
        <Trans>
          You give up your seat and your wins in this series. To keep them, go Home or close the tab instead.
        </Trans>
      </ConfirmButton>
      <MoveDevice />
      <Sheet open={isInviting} title={t`Invite friends`} onClose={() => setInviting(false)}>
        <Invite />
      </Sheet>
    </div>
  );
}

function SeedHash(): ReactElement | false {
  const { match } = useRoom().room;
  // The guided game's deal is fixed, and a known deal's seed is no secret.
  const seedHash = match && !isGuided(match.options) && !match.knownDeal ? match.seedHash : null;
  return (
    seedHash !== null && (
      <details>
        <summary>
          <Trans>A fair shuffle</Trans>
        </summary>
        <p className="small">
          <Trans>
            This hash of the game’s secret seed was fixed before the first move. The review shows the seed,
            and checks it: <code>{seedHash}</code>
          </Trans>
        </p>
      </details>
    )
  );
}
