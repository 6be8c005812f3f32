import { expect, test } from 'vitest';
import { capBytes } from './advertise';

test.each([
  ['Hytta', 5, 'Hytta'],
  ['øøø', 5, 'øø'],
  ['a👨‍👩‍👧b', 12, 'a'],
])('%s is capped at %i bytes between whole characters', (text, limit, capped) => {
  expect(capBytes(text, limit)).toBe(capped);
});
