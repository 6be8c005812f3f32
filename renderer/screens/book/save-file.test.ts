import { expect, test, vi } from 'vitest';
import { fileNameOf } from './save-file';

vi.mock('../../connection/bridge', () => ({ desktop: null }));

test.each([
  ['Påske på hytta', 'Påske på hytta 2025-07-01'],
  ['', 'Bondebridge 2025-07-01'],
  ['../Jul: "24/25"?', 'Jul 24 25 2025-07-01'],
  ['...', 'Bondebridge 2025-07-01'],
])('the title "%s" gives the file name "%s"', (title, name) => {
  expect(fileNameOf({ title, playedAt: '2025-07-01T12:00:00' })).toBe(name);
});

test('the longest title fits a file system’s 255 bytes', () => {
  const name = fileNameOf({ title: '👨‍👩‍👧‍👦'.repeat(40), playedAt: '2025-07-01T12:00:00' });
  expect(new TextEncoder().encode(`${name}.bondebridge`).length).toBeLessThanOrEqual(255);
});
