import type { Cue } from './cues';

/** A sine that dies away, or with `noise` a brush of filtered noise around that pitch. Times are in seconds. */
interface Note {
  readonly hertz: number;
  readonly at: number;
  readonly lasts: number;
  readonly volume: number;
  readonly noise?: true;
}

const tone = (hertz: number, at: number, lasts: number, volume = 0.07): Note => ({
  hertz,
  at,
  lasts,
  volume,
});
const brush = (hertz: number, at: number, lasts: number, volume = 0.14): Note => ({
  ...tone(hertz, at, lasts, volume),
  noise: true,
});
const arpeggio = (pitches: number[], step: number, lasts: number): Note[] =>
  pitches.map((hertz, index) => tone(hertz, index * step, lasts, 0.05));

const NOTES: Readonly<Record<Cue, readonly Note[]>> = {
  deal: [0, 1, 2, 3, 4].map((card) => brush(2400 + 200 * card, card * 0.07, 0.06, 0.1)),
  card: [brush(1800, 0, 0.07), tone(170, 0.02, 0.07)],
  sweep: [brush(900, 0, 0.3, 0.1)],
  bid: [tone(330, 0, 0.09)],
  knock: [tone(150, 0, 0.16, 0.25), brush(600, 0, 0.05, 0.25)],
  reveal: arpeggio([392, 494, 587], 0.02, 0.6),
  hook: [tone(349, 0.45, 0.25), tone(294, 0.65, 0.4)],
  hit: arpeggio([523, 659, 784], 0.09, 0.45),
  miss: arpeggio([311, 262], 0.16, 0.4),
  podium: arpeggio([392, 523, 659, 784, 659, 784, 1047], 0.14, 0.7),
  turn: [tone(659, 0, 0.35), tone(880, 0.12, 0.5)],
};

let audio: { readonly context: AudioContext; readonly noise: AudioBuffer } | undefined;

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return { context, noise };
}

/** Browsers start sound only from a tap or a key, and a phone that has slept needs another. */
export function wakeSound(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= openAudio();
  // A device with no sound refuses, and the game goes on without.
  if (audio.context.state !== 'running') audio.context.resume().catch(() => undefined);
}

function playNote(context: AudioContext, noise: AudioBuffer, note: Note): void {
  const start = context.currentTime + note.at;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.lasts);
  envelope.connect(context.destination);

  const source = note.noise
    ? new AudioBufferSourceNode(context, { buffer: noise })
    : new OscillatorNode(context, { frequency: note.hertz });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: note.hertz });
  source.connect(filter).connect(envelope);
  source.start(start);
  source.stop(start + note.lasts);
}

/** A cue that cannot sound now is dropped, or they would all come at once on the next tap. */
export function playCue(cue: Cue): void {
  if (audio?.context.state !== 'running') return;
  for (const note of NOTES[cue]) playNote(audio.context, audio.noise, note);
}

export function vibrate(): void {
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate([40, 60, 40]);
}
