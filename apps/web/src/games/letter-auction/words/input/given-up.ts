import { useEffect, useEffectEvent, useRef } from "react";

/** Long enough to have read that the word does not count, where a slip of the thumb is mended sooner. */
const READ_MS = 1500;
const SHORTEST_TRY = 3;

/** The word being built, as the screen has shown it since `at`, in milliseconds. */
export interface Shown {
  readonly word: string;
  readonly isRefused: boolean;
  readonly at: number;
}

/** Whether the player saw the word refused, and then took it apart. One that only grows was not finished. */
export function isGivenUp(before: Shown, after: Shown): boolean {
  const wasRead = before.isRefused && after.at - before.at >= READ_MS;
  return wasRead && before.word.length >= SHORTEST_TRY && !after.word.startsWith(before.word);
}

/** The screen checks a word as it is built, so most refused words are never entered. This calls back with them. */
export function useGivenUp(word: string, isRefused: boolean, onGivenUp: (word: string) => void): void {
  const shown = useRef<Shown | null>(null);
  const giveUp = useEffectEvent(onGivenUp);
  useEffect(() => {
    const now = { word, isRefused, at: performance.now() };
    if (shown.current && isGivenUp(shown.current, now)) giveUp(shown.current.word);
    shown.current = now;
  }, [word, isRefused]);
}
