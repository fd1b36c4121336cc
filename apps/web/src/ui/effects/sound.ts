import * as z from "zod/mini";
import { type Preference, preference } from "../../device/preference.ts";
import { type Note, raised, runningAudio, strike, unlockAudio } from "./synth.ts";

export const muted: Preference<boolean> = preference("muted", z.boolean(), false);

/** Hardwood on a sounding block: the click of contact, then the block's own tones, of which the high die first. */
function knock(start: number, force: number): Note[] {
  return [
    ["noise", 2600, start, 0.025, 0.5 * force],
    ["noise", 900, start, 0.09, 0.5 * force],
    ["sine", 170, start, 0.24, 0.3 * force],
    ["sine", 412, start, 0.16, 0.24 * force],
    ["sine", 781, start, 0.1, 0.16 * force],
    ["sine", 1290, start, 0.06, 0.1 * force],
  ];
}

const SOUNDS = {
  bid: [
    ["sine", 1568, 0, 0.09, 0.14],
    ["sine", 2093, 0.05, 0.22, 0.12],
  ],
  outbid: [
    ["triangle", 494, 0, 0.14, 0.25],
    ["triangle", 370, 0.11, 0.26, 0.25],
  ],
  call: [
    ["noise", 1500, 0, 0.04, 0.3],
    ["triangle", 440, 0, 0.16, 0.22],
    ["triangle", 587, 0.13, 0.4, 0.22],
  ],
  // The blow, its bounce, and the room's echo.
  gavel: [...knock(0, 1), ...knock(0.085, 0.22), ["noise", 600, 0.03, 0.55, 0.09]],
  turn: [
    ["sine", 784, 0, 0.4, 0.2],
    ["sine", 1175, 0.13, 0.6, 0.2],
  ],
  card: [
    ["noise", 3200, 0, 0.08, 0.3],
    ["noise", 900, 0.05, 0.05, 0.3],
  ],
  word: [
    ["triangle", 659, 0, 0.14, 0.2],
    ["triangle", 831, 0.06, 0.14, 0.2],
    ["triangle", 988, 0.12, 0.3, 0.2],
  ],
  miss: [
    ["triangle", 311, 0, 0.25, 0.22],
    ["triangle", 294, 0.2, 0.25, 0.22],
    ["triangle", 277, 0.4, 0.7, 0.22],
  ],
  roll: Array.from(
    { length: 30 },
    (_, beat): Note => ["noise", 1400, beat * 0.055, 0.09, 0.1 + beat * 0.012],
  ),
  win: [
    ["triangle", 523, 0, 0.2, 0.2],
    ["triangle", 659, 0.13, 0.2, 0.2],
    ["triangle", 784, 0.26, 1, 0.18],
    ["triangle", 1047, 0.42, 1.1, 0.2],
    ["sine", 262, 0.42, 1.1, 0.2],
  ],
  chat: [["sine", 880, 0, 0.09, 0.1]],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

/** Where this page stands: a big screen with its sound on or off, or a device beside one that plays, or alone. */
export type Speaker = "tv" | "silent-tv" | "beside-tv" | "alone";

let speaker: Speaker = "alone";

export function setSpeaker(next: Speaker): void {
  speaker = next;
}

function isAudible(): boolean {
  return speaker === "tv" || (speaker !== "silent-tv" && !muted.get());
}

/** Phones suspend sound again after a call or a lock, so every gesture tries. */
export function unlockSoundOnGesture(): void {
  const unlock = (): void => void (isAudible() && unlockAudio());
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });
  muted.subscribe(unlock);
}

/** A burst of bids makes one sound, not a roar. */
const MIN_GAP_MS = 70;
const lastPlayed = new Map<Sound, number>();

/** A cue for this person: their turn, their word, being outbid. */
export function play(sound: Sound, semitones = 0): void {
  const now = performance.now();
  const audio = runningAudio();
  if (!audio || !isAudible() || now - (lastPlayed.get(sound) ?? 0) < MIN_GAP_MS) return;
  lastPlayed.set(sound, now);
  const notes = SOUNDS[sound].map(
    ([voice, hertz, ...rest]): Note => [voice, raised(hertz, semitones), ...rest],
  );
  strike(notes, audio.destination, audio.currentTime);
}

/** A sound for the whole table, which a big screen plays in place of the phones. */
export function playForTable(sound: Sound, semitones = 0): void {
  if (speaker !== "beside-tv") play(sound, semitones);
}
