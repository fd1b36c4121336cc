// The music: a parlour two-step, written out a bar at a time.
import { nth } from "@going-once/rules";
import { type Note, raised } from "./synth.ts";

const MIDDLE_C = 261.63;

/** A bar's chord, as semitones from middle C with its root first. */
type Chord = readonly [number, number, number];

const chords = (...each: Chord[]): Chord[] => each;
const EASY = chords(
  [0, 4, 7],
  [-3, 1, 4],
  [2, 5, 9],
  [-5, -1, 2],
  [0, 4, 7],
  [5, 9, 12],
  [-5, -1, 2],
  [0, 4, 7],
);
/** In the minor, with a bass that climbs and never comes home. */
const ANXIOUS = chords([-3, 0, 4], [-2, 1, 4], [-1, 2, 5], [0, 3, 6]);

/** A place for each half beat: a digit is a note of the chord, counted upwards, and a dot is a rest. */
const PHRASES = [
  ["2.12.3.2", "1.2.0...", "0.12.1.3", "2...1.0.", "2.12.3.4", "3.2.1.2.", "1.01.2.1", "0......."],
  ["3.3.21..", "2.2.10..", "1.23.4.3", "2.......", ".4.32.3.", ".3.21.2.", "0.1.2.4.", "3......."],
  ["........", "....0.1.", "2.......", "....1.2.", "3.......", "....2.1.", "2.1.0.1.", "0......."],
];

const SLOWEST = 96;
const FASTEST = 168;
/** The tensions from which a clock ticks, and from which the tune turns anxious. */
const TICKING = 0.5;
const LAST_STRETCH = 0.8;

export interface Bar {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

/** `tension` runs from 0, at ease, to 1, when time is up. */
export function barOf(number: number, tension: number): Bar {
  const beat = 60 / (SLOWEST + (FASTEST - SLOWEST) * tension ** 2);
  const isAnxious = tension >= LAST_STRETCH;
  const chord = isAnxious ? nth(ANXIOUS, number % ANXIOUS.length) : nth(EASY, number % EASY.length);
  const pitch = (place: number, octaves: number): number =>
    raised(MIDDLE_C, nth(chord, place % 3) + 12 * (octaves + Math.floor(place / 3)));
  const phrases = nth(PHRASES, Math.floor(number / EASY.length) % PHRASES.length);
  const phrase = isAnxious ? "01232101" : nth(phrases, number % EASY.length);

  const bass = [0, 2].map((at): Note => ["triangle", pitch(at, at ? -2 : -1), at * beat, beat * 1.4, 0.11]);
  const offbeats = [1, 3].flatMap((at) =>
    chord.map((_, place): Note => ["triangle", pitch(place, 0), at * beat, beat * 0.5, 0.025]),
  );
  const melody = [...phrase].flatMap((place, at): Note[] => {
    if (place === ".") return [];
    // The second half of a beat comes late, for a swing that goes as time runs short.
    const start = (at / 2 + (at % 2) * 0.14 * (1 - tension)) * beat;
    const hertz = pitch(Number(place), 1);
    return [
      ["sine", hertz, start, 0.7, 0.055],
      ["sine", hertz * 4, start, 0.08, 0.008],
    ];
  });
  const ticks = tension < TICKING ? [] : [0, 1, 2, 3];
  const clock = ticks.map((at): Note => ["noise", at % 2 ? 2200 : 3400, at * beat, 0.03, 0.25 * tension]);
  return { notes: [...bass, ...offbeats, ...melody, ...clock], seconds: 4 * beat };
}
