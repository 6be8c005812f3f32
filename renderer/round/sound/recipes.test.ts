import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pluck, SAMPLE_RATE } from './instruments';
import { CUES, samplesOf } from './recipes';

const decibels = (level: number) => 20 * Math.log10(level);
const peakOf = (samples: Float32Array) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const meanOf = (samples: Float32Array) => samples.reduce((total, each) => total + each) / samples.length;

/** Of the loudest twentieth of a second. */
function loudness(samples: Float32Array): number {
  const window = SAMPLE_RATE / 20;
  const starts = Array.from({ length: Math.floor(samples.length / window) }, (_, index) => index * window);
  const powers = starts.map((start) => meanOf(samples.slice(start, start + window).map((each) => each ** 2)));
  return decibels(Math.sqrt(Math.max(...powers)));
}

test.each(CUES)('%s is heard but quiet, and neither begins nor ends with a click', (cue) => {
  const samples = samplesOf(cue);
  // To listen, set this and run: sox -r 32000 -c 1 bust.f32 bust.wav
  if (process.env.SOUND_DIR) writeFileSync(join(process.env.SOUND_DIR, `${cue}.f32`), samples);
  expect(loudness(samples)).toBeGreaterThan(-38);
  expect(loudness(samples)).toBeLessThan(-14);
  expect(Math.abs(meanOf(samples))).toBeLessThan(0.002);
  expect(Math.max(Math.abs(samples[0]!), Math.abs(samples.at(-1)!))).toBeLessThan(0.02);
});

test('the cues of one trick cannot clip together', () => {
  const peaks = (['card', 'bust', 'sweep', 'turn', 'hit'] as const).map((cue) => peakOf(samplesOf(cue)));
  expect(peaks.reduce((total, each) => total + each)).toBeLessThan(1);
});

test('a string is in tune', () => {
  const { sample } = pluck(440, 1);
  const samples = Array.from({ length: SAMPLE_RATE / 2 }, (_, index) => sample(index / SAMPLE_RATE));
  const strengthAt = (hertz: number) => {
    const along = (wave: (angle: number) => number) =>
      samples.reduce(
        (total, each, index) => total + each * wave((2 * Math.PI * hertz * index) / SAMPLE_RATE),
        0,
      );
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  expect(strengthAt(440)).toBeGreaterThan(2 * Math.max(strengthAt(437), strengthAt(443)));
});
