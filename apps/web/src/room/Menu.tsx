import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { keysOn } from "../device/keys.ts";
import { usePreference } from "../device/preference.ts";
import { Button } from "../look/Button.tsx";
import { ConfirmButton } from "../look/ConfirmButton.tsx";
import { dismissedHints } from "../look/Hint.tsx";
import { Icon } from "../look/Icon.tsx";
import { Segmented } from "../look/Segmented.tsx";
import { Sheet } from "../look/Sheet.tsx";
import { Switch } from "../look/Switch.tsx";
import { muted } from "../look/sound.ts";
import { theme } from "../look/theme.ts";
import { useRoom } from "./context.ts";
import { HostTools } from "./HostTools.tsx";
import { Invite } from "./lobby/Invite.tsx";
import { Rename } from "./people/Rename.tsx";
import { toast } from "./toast.ts";
import "./Menu.css";

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

interface Props {
  open: boolean;
  onClose: () => void;
  onLeave: () => void;
}

export function Menu({ open, onClose, onLeave }: Props): ReactElement {
  return (
    <Sheet open={open} title="Menu" onClose={onClose}>
      <div className="column">
        <RoomActions onLeave={onLeave} />
        <HostTools onDone={onClose} />
        <DeviceSettings />
        <SeedHash />
      </div>
    </Sheet>
  );
}

function RoomActions({ onLeave }: Pick<Props, "onLeave">): ReactElement {
  const { you, person } = useRoom();
  const [isInviting, setInviting] = useState(false);
  const me = person(you);
  return (
    <div className="tools">
      <Button icon="share" onClick={() => setInviting(true)}>
        Invite
      </Button>
      {me && <Rename person={me} />}
      <Link href="/" className="button">
        <Icon name="arrow-left" />
        Home
      </Link>
      <ConfirmButton
        label="Leave room"
        icon="close"
        question="Leave this room?"
        yes="Leave"
        onConfirm={onLeave}
      >
        You give up your seat and your wins in this series. To keep them, go Home or close the tab instead.
      </ConfirmButton>
      <Sheet open={isInviting} title="Invite friends" onClose={() => setInviting(false)}>
        <Invite />
      </Sheet>
    </div>
  );
}

function SeedHash(): ReactElement | null {
  const { match } = useRoom().room;
  return (
    match && (
      <details>
        <summary>A fair shuffle</summary>
        <p className="small">
          This hash of the game’s secret seed was fixed before the first move. The review shows the seed, and
          checks it: <code>{match.seedHash}</code>
        </p>
      </details>
    )
  );
}

function DeviceSettings(): ReactElement {
  const [isMuted, setMuted] = usePreference(muted);
  const [look, setLook] = usePreference(theme);
  const [hasKeys, setKeys] = usePreference(keysOn);
  return (
    <>
      <h3 className="eyebrow ruled">This device</h3>
      <Switch label="Sound and vibration" checked={!isMuted} onChange={(on) => setMuted(!on)} />
      <Switch
        label="Keyboard shortcuts"
        hint="Buttons show their keys."
        checked={hasKeys}
        onChange={setKeys}
      />
      <Segmented label="Theme" options={THEMES} value={look} onChange={setLook} />
      <Button
        icon="info"
        onClick={() => {
          dismissedHints.set([]);
          toast("The hints will show again.");
        }}
      >
        Show the hints again
      </Button>
    </>
  );
}
