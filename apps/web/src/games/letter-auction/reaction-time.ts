import { earliest, type GameTime } from "@going-once/rules";
import { useEffect, useEffectEvent, useReducer, useState } from "react";
import type { Props } from "./props.ts";

/** A tap this soon after a change was aimed at what was there before. */
export const REACTION_MS = 400;

/** Whether `key` has stayed the same for long enough to have been seen. */
export function useSettled(key: string | number, ms = REACTION_MS): boolean {
  const [settled, setSettled] = useState<string | number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), ms);
    return () => {
      clearTimeout(timer);
      setSettled(null);
    };
  }, [key, ms]);
  return settled === key;
}

/** What `value` was a reaction time ago; null at first. `key` changes when the value does. */
export function useSeen<Value>(value: Value, key: string): { seen: Value | null; settled: boolean } {
  const [past, setPast] = useState<{ value: Value; key: string } | null>(null);
  const remember = useEffectEvent((shown: string) => {
    // Not cancelled by the next change: in a flurry of bids, each still gets its turn.
    setTimeout(() => setPast({ value, key: shown }), REACTION_MS);
  });
  useEffect(() => remember(key), [key]);
  return { seen: past?.value ?? null, settled: past?.key === key };
}

/** The game time now. The screen is drawn again as each of these moments comes. */
export function useNow(
  { now, running }: Pick<Props, "now" | "running">,
  ...moments: readonly (GameTime | null)[]
): GameTime {
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);
  const time = now();
  const next = earliest(moments.filter((moment) => moment !== null && moment > time));
  useEffect(() => {
    if (next === null || !running) return;
    const timer = setTimeout(redraw, next - now() + 5);
    return () => clearTimeout(timer);
  });
  return time;
}
