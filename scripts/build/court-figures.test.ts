import { expect, test } from 'vitest';
import { courtFigureFiles } from './court-figures.ts';

test('the twelve figures differ, and each holds every layer that it refers to', () => {
  const files = courtFigureFiles();
  expect(new Set(files.values()).size).toBe(12);
  expect([...files.keys()]).toContain('courts/QH.svg');
  for (const svg of files.values()) {
    const layers = [...svg.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
    expect(layers.length).toBeGreaterThanOrEqual(12);
    for (const id of layers) expect(svg).toContain(`id="${id}"`);
    expect(svg).not.toMatch(/undefined|fill="#fff" stroke/);
  }
});
