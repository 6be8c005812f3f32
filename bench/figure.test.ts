import { expect, test } from 'vitest';
import { describe, median, verdict } from './figure';

const ratio = {
  key: 'ratio',
  title: 'Ours',
  unit: 'ms',
  floor: { title: 'Bare', value: 2 },
  target: 1.5,
} as const;

test('a ratio is shown beside its floor', () => {
  expect(describe({ ...ratio, measured: 3 })).toBe(
    'ratio: 1.5× (target 1.5×) met\n         3 ms  Ours\n         2 ms  Bare',
  );
});

test('the verdict names what was missed, however narrowly, and what was not measured', () => {
  const figures = [
    { ...ratio, measured: 3.001 },
    { ...ratio, key: 'broken', measured: NaN },
    { key: 'plain', title: 'Plain', unit: 'kB', measured: 200, target: 200 } as const,
  ];
  expect(verdict(figures, ['start'])).toBe(
    '1 of 3 targets are met. MISSED: ratio, broken. Not measured: start.',
  );
});

test('the median sorts by size, and needs a sample', () => {
  expect([median([10, 9, 100]), median([4, 1, 2, 3])]).toEqual([10, 2.5]);
  expect(() => median([])).toThrow();
});
