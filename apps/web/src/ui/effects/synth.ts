// Every sound is made here, from oscillators and noise, so there is nothing to download.

/** A struck note, or with "noise" a burst around that pitch. Times are in seconds. */
export type Note = readonly [
  voice: OscillatorType | "noise",
  hertz: number,
  start: number,
  length: number,
  volume: number,
];

let audio: AudioContext | undefined;

/** Call it from a gesture: browsers allow sound only after one. */
export function unlockAudio(): void {
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  } catch {
    // No audio on this device: the game is silent.
  }
}

export function runningAudio(): AudioContext | null {
  return audio?.state === "running" ? audio : null;
}

function sourceOf([voice, frequency, , length]: Note, into: AudioNode): AudioScheduledSourceNode {
  const { context } = into;
  if (voice !== "noise") {
    const tone = new OscillatorNode(context, { type: voice, frequency });
    tone.connect(into);
    return tone;
  }
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })).connect(into);
  return noise;
}

/** Plays notes, timed from `from` on the audio clock. */
export function strike(notes: readonly Note[], into: AudioNode, from: number): void {
  for (const note of notes) {
    const [, , start, length, volume] = note;
    const at = from + start;
    const envelope = new GainNode(into.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(volume, at + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    envelope.connect(into);
    const source = sourceOf(note, envelope);
    source.start(at);
    source.stop(at + length);
  }
}

export function raised(hertz: number, semitones: number): number {
  return hertz * 2 ** (semitones / 12);
}
