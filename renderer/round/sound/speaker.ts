import type { Cue } from '../cues';
import { SAMPLE_RATE } from './instruments';
import { samplesOf } from './recipes';

/** No two cards land alike, so these are played a little faster or slower each time. */
const UNEVEN: readonly Cue[] = ['card', 'sweep', 'bid', 'knock'];

let context: AudioContext | undefined;
const buffers = new Map<Cue, AudioBuffer>();

/** Browsers start sound only from a tap or a key, and a phone that has slept needs another. */
export function wakeSound(): void {
  if (typeof AudioContext === 'undefined') return;
  // Every phone needs this one at the first deal, when it has enough else to do.
  if (!context) setTimeout(bufferOf, 0, 'turn');
  context ??= new AudioContext();
  // A device with no sound refuses, and the game goes on without.
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

function bufferOf(cue: Cue): AudioBuffer {
  let buffer = buffers.get(cue);
  if (!buffer) {
    const samples = samplesOf(cue);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    buffers.set(cue, buffer);
  }
  return buffer;
}

/** A cue that cannot sound now is dropped, or they would all come at once on the next tap. */
export function playCue(cue: Cue): void {
  if (context?.state !== 'running') return;
  const playbackRate = UNEVEN.includes(cue) ? 0.92 + 0.16 * Math.random() : 1;
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(cue), playbackRate });
  source.connect(context.destination);
  source.start();
}

export function vibrate(): void {
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate([40, 60, 40]);
}
