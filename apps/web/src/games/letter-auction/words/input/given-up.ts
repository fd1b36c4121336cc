import { useEffect, useEffectEvent, useRef } from "react";

/** Long enough to have read that the word does not count, where a slip of the thumb is mended sooner. */
const READ_MS = 1500;
const SHORTEST_TRY = 3;

/**
 * Calls back with a word that the player built, saw refused, and took apart. The screen checks a word as it is
 * built, so most refused words are never entered. One that only grows longer was not finished.
 */
export function useGivenUp(word: string, isRefused: boolean, onGivenUp: (word: string) => void): void {
  const seen = useRef<string | null>(null);
  const giveUp = useEffectEvent(onGivenUp);
  useEffect(() => {
    if (seen.current !== null && !word.startsWith(seen.current)) giveUp(seen.current);
    seen.current = null;
    if (!isRefused || word.length < SHORTEST_TRY) return;
    const timer = setTimeout(() => {
      seen.current = word;
    }, READ_MS);
    return () => clearTimeout(timer);
  }, [word, isRefused]);
}
