import { createContext, use, useEffect, useEffectEvent } from "react";
import * as z from "zod/mini";
import { type Preference, preference } from "../../device/preference.ts";

/** Off at first, since several phones at one table would play it out of step. */
export const musicOn: Preference<boolean> = preference("music", z.boolean(), false);

/** Whether this page is the one to play music. */
export const MusicContext = createContext(false);

/** Plays music while the caller is on screen. `tension` runs from 0, at ease, to 1, when time is up. */
export function useMusic(isWanted = true, tension: () => number = () => 0): void {
  const plays = use(MusicContext) && isWanted;
  const tensionNow = useEffectEvent(tension);
  useEffect(() => {
    if (!plays) return;
    const started = import("./sequencer.ts").then(({ startMusic }) => startMusic(() => tensionNow()));
    // If the script cannot be fetched, the game goes on in silence.
    const stopping = started.catch(() => () => {});
    return () => void stopping.then((stop) => stop());
  }, [plays]);
}
