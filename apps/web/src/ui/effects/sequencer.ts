import { runningAudio, strike } from "./synth.ts";
import { barOf } from "./tune.ts";

/** A bar is queued this long ahead, so that a late timer leaves no gap. */
const AHEAD_SECONDS = 0.4;
const LOOK_MS = 150;
const FADE_SECONDS = 0.15;

/** Plays until the function that it returns is called. `tension` is asked before each bar. */
export function startMusic(tension: () => number): () => void {
  let volume: GainNode | undefined;
  let bar = 0;
  let next = 0;
  const timer = setInterval(() => {
    const audio = runningAudio();
    if (!audio || next > audio.currentTime + AHEAD_SECONDS) return;
    if (!volume) {
      volume = new GainNode(audio);
      volume.connect(audio.destination);
    }
    const { notes, seconds } = barOf(bar++, Math.max(0, Math.min(1, tension())));
    next = Math.max(next, audio.currentTime);
    strike(notes, volume, next);
    next += seconds;
  }, LOOK_MS);
  return () => {
    clearInterval(timer);
    volume?.gain.setTargetAtTime(0, volume.context.currentTime, FADE_SECONDS);
  };
}
