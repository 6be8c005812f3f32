import { range } from '../../../shared/engine';
import type { Cue } from '../cues';
import { brush, horn, pluck, rap, SAMPLE_RATE, type Voice } from './instruments';

/** When a voice comes in, in seconds, and how strongly. */
type Part = readonly [at: number, strength: number, voice: Voice];

/** Semitones from the D above middle C. All that has a pitch is in D major, so cues may overlap. */
const note = (semitones: number): number => 293.66 * 2 ** (semitones / 12);

const strum = (notes: readonly number[], at: number, step: number, lasts: number): Part[] =>
  notes.map((each, index) => [at + index * step, 1, pluck(note(each), lasts)]);

/** Each cue's parts, and its peak in decibels below full scale. What is heard most often is softest. */
const RECIPES: Readonly<Record<Cue, readonly [peak: number, parts: () => readonly Part[]]>> = {
  deal: [
    -20,
    () =>
      range(9).map((card) => [
        card * 0.11,
        1 - 0.15 * (card % 3),
        brush(1200 + 170 * (card % 4), 5200, 0.018, 0.09),
      ]),
  ],
  card: [
    -17,
    () => [
      [0, 0.5, brush(1400, 5000, 0.035, 0.06)],
      [0.04, 1, brush(200, 1500, 0.002, 0.09)],
      [0.04, 0.35, rap(105, 0.07)],
    ],
  ],
  sweep: [
    -23,
    () => [
      [0, 1, brush(500, 2600, 0.16, 0.36)],
      [0.33, 0.6, brush(300, 2200, 0.003, 0.06)],
    ],
  ],
  bid: [
    -20,
    () => [
      [0, 1, rap(190, 0.09)],
      [0, 0.4, brush(200, 900, 0.004, 0.07)],
    ],
  ],
  // Several fists, which never land quite together.
  knock: [
    -9,
    () => [
      [0, 1, rap(128, 0.2)],
      [0.014, 0.7, rap(163, 0.16)],
      [0.031, 0.5, rap(109, 0.2)],
    ],
  ],
  reveal: [
    -13,
    () => [[0, 0.7, brush(900, 4000, 0.03, 0.15)], ...strum([-12, -5, 0, 4, 7, 12], 0.02, 0.016, 1.1)],
  ],
  // It waits for the sum to be shown.
  hook: [
    -17,
    () => [
      [0.9, 1, horn(note(7), 0.15)],
      [1.1, 1, horn(note(4), 0.34)],
    ],
  ],
  // The stamp comes down after the card, and then the horn gives up.
  bust: [
    -10,
    () => [
      [0.3, 1, rap(82, 0.24)],
      [0.3, 0.6, brush(250, 2000, 0.002, 0.1)],
      [0.46, 0.4, horn(note(-3), 0.22)],
      [0.7, 0.4, horn(note(-4), 0.65, note(-8))],
    ],
  ],
  hit: [-15, () => strum([0, 4, 7, 12], 0, 0.085, 0.9)],
  miss: [-19, () => strum([-3, -8], 0, 0.18, 0.7)],
  podium: [
    -10,
    () => [
      ...range(14).map((tap): Part => [tap * 0.062, 0.2 + 0.05 * tap, rap(170 + 12 * (tap % 2), 0.09)]),
      ...[-5, 0, 4].map((each, index): Part => [0.9 + 0.15 * index, 0.8, horn(note(each), 0.14)]),
      [1.35, 0.9, horn(note(7), 0.28)],
      [1.65, 0.8, horn(note(4), 0.14)],
      ...[-12, 4, 7, 12].map((each): Part => [1.8, 0.5, horn(note(each), 1.3)]),
      [1.8, 0.4, brush(3000, 9000, 0.005, 1.2)],
    ],
  ],
  turn: [-15, () => strum([7, 12], 0, 0.13, 0.8)],
};

export const CUES = Object.keys(RECIPES) as Cue[];

/** Ends each voice without a click. */
const FADE_SAMPLES = SAMPLE_RATE / 100;

/** The very samples that are played. */
export function samplesOf(cue: Cue): Float32Array {
  const [peak, makeParts] = RECIPES[cue];
  const parts = makeParts();
  const samples = new Float32Array(
    Math.ceil(SAMPLE_RATE * Math.max(...parts.map(([at, , { lasts }]) => at + lasts))),
  );
  for (const [at, strength, { lasts, sample }] of parts) {
    const [start, length] = [Math.floor(at * SAMPLE_RATE), Math.floor(lasts * SAMPLE_RATE)];
    for (let index = 0; index < length; index++) {
      const fade = Math.min(1, (length - index) / FADE_SAMPLES);
      samples[start + index] = (samples[start + index] ?? 0) + strength * fade * sample(index / SAMPLE_RATE);
    }
  }
  const gain = 10 ** (peak / 20) / samples.reduce((loudest, each) => Math.max(loudest, Math.abs(each)), 0);
  return samples.map((each) => each * gain);
}
