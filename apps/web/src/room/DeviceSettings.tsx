import type { ReactElement } from "react";
import { keysOn } from "../device/keys.ts";
import { usePreference } from "../device/preference.ts";
import { Button } from "../look/Button.tsx";
import { dismissedHints } from "../look/Hint.tsx";
import { Segmented } from "../look/Segmented.tsx";
import { Switch } from "../look/Switch.tsx";
import { muted } from "../look/sound.ts";
import { theme } from "../look/theme.ts";
import { toast } from "./toast.ts";

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export function DeviceSettings(): ReactElement {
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
