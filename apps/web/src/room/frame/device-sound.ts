import { useEffect } from "react";
import { usePreference } from "../../device/preference.ts";
import { musicOn } from "../../ui/effects/music.ts";
import { muted, setSpeaker } from "../../ui/effects/sound.ts";
import { useRoom } from "../state/context.ts";

/** Leaves the table's sounds to a big screen that plays them. Returns whether this device plays music. */
export function useDeviceSound(): boolean {
  const { tvSound } = useRoom().room;
  const [isMuted] = usePreference(muted);
  const [wantsMusic] = usePreference(musicOn);
  useEffect(() => setSpeaker(tvSound ? "beside-tv" : "alone"), [tvSound]);
  return wantsMusic && !isMuted && !tvSound;
}
