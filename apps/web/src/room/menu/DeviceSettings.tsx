import { msg, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { i18n } from "#i18n";
import { keysOn } from "../../device/keys.ts";
import { usePreference } from "../../device/preference.ts";
import { LanguageSwitch } from "../../i18n/LanguageSwitch.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { dismissedHints } from "../../ui/controls/Hint.tsx";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { Switch } from "../../ui/controls/Switch.tsx";
import { musicOn } from "../../ui/effects/music.ts";
import { muted } from "../../ui/effects/sound.ts";
import { theme } from "../../ui/theme/theme.ts";
import { toast } from "../toasts/toast.ts";

const THEMES = [
  { value: "system", label: msg`Automatic` },
  { value: "light", label: msg`Light` },
  { value: "dark", label: msg`Dark` },
] as const;

export function DeviceSettings(): ReactElement {
  const [isMuted, setMuted] = usePreference(muted);
  const [hasMusic, setMusic] = usePreference(musicOn);
  const [chosenTheme, setTheme] = usePreference(theme);
  const [hasKeys, setKeys] = usePreference(keysOn);
  return (
    <>
      <h3 className="eyebrow ruled">
        <Trans>This device</Trans>
      </h3>
      <Switch label={t`Sound and vibration`} checked={!isMuted} onChange={(on) => setMuted(!on)} />
      <Switch
        label={t`Music`}
        hint={t`For one device at a table with no TV.`}
        checked={hasMusic && !isMuted}
        disabled={isMuted}
        onChange={setMusic}
      />
      <Switch
        label={t`Keyboard shortcuts`}
        hint={t`Buttons show their keys.`}
        checked={hasKeys}
        onChange={setKeys}
      />
      <Segmented
        label={t`Theme`}
        options={THEMES.map(({ value, label }) => ({ value, label: i18n._(label) }))}
        value={chosenTheme}
        onChange={setTheme}
      />
      <LanguageSwitch />
      <Button
        icon="info"
        onClick={() => {
          dismissedHints.set([]);
          toast(t`The hints will show again.`);
        }}
      >
        <Trans>Show the hints again</Trans>
      </Button>
    </>
  );
}
