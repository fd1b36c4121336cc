import { t } from "@lingui/core/macro";
import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import * as z from "zod/mini";
import { preference, usePreference } from "../../device/preference.ts";
import { setSpeaker } from "../../ui/effects/sound.ts";
import { unlockAudio } from "../../ui/effects/synth.ts";
import type { Voice } from "../speech/narrator.ts";
import { loudspeaker, screenReader } from "../speech/voices.ts";
import { auctioneerOf } from "../state/auctioneer.ts";
import { useRoom } from "../state/context.ts";

export const canSpeak = "speechSynthesis" in window;

/** Until somebody chooses, the screen speaks unless it would talk over a person who holds the gavel. */
const aloud = preference<boolean | null>("aloud", z.nullable(z.boolean()), null);

interface TvSound {
  readonly isOn: boolean;
  setOn(on: boolean): void;
  readonly isAloud: boolean;
  setAloud(on: boolean): void;
  /** The same function for as long as the page is open. */
  readonly voice: Voice;
}

/** Calls `onTap` for the page's first tap, or its remote's first OK, unless that is on a control. */
function useFirstTap(onTap: () => void): void {
  const tap = useEffectEvent(onTap);
  useEffect(() => {
    const listening = new AbortController();
    function listen(event: MouseEvent | KeyboardEvent): void {
      if ("key" in event && event.key !== "Enter") return;
      listening.abort();
      if (!(event.target instanceof Element && event.target.closest("label, button"))) tap();
    }
    for (const type of ["click", "keydown"] as const)
      addEventListener(type, listen, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** A browser allows sound only after a tap, so a big screen always starts silent. The room is told which it is. */
export function useTvSound(): TvSound {
  const { session, status, playing } = useRoom();
  const [isOn, setIsOn] = useState(false);
  const [chosen, setAloud] = usePreference(aloud);
  const isAloud = chosen ?? (playing === null || auctioneerOf(playing) === null);
  const speaks = isOn && isAloud && canSpeak;
  const latest = useRef(screenReader);
  const voice = useCallback<Voice>((...line) => latest.current(...line), []);

  useEffect(() => {
    latest.current = speaks ? loudspeaker : screenReader;
    return speaks ? () => speechSynthesis.cancel() : undefined;
  }, [speaks]);
  useEffect(() => setSpeaker(isOn ? "tv" : "silent-tv"), [isOn]);
  useEffect(() => {
    if (status === "online") void session.send({ type: "sound", on: isOn });
  }, [session, status, isOn]);

  function setOn(on: boolean): void {
    setIsOn(on);
    if (!on) return;
    unlockAudio();
    // Some browsers speak later only if they first spoke in a tap. It also lets people check the volume.
    if (canSpeak) void loudspeaker(isAloud ? t`Going once, going twice.` : "");
  }
  useFirstTap(() => setOn(true));
  return { isOn, setOn, isAloud, setAloud, voice };
}
