import { expect, test } from 'vitest';
import { checkWifi, tidyWifi, wifiQrText } from './wifi';

test('the QR text escapes the five special characters, in the name too', () => {
  expect(wifiQrText({ name: 'Hytta;2', password: String.raw`a\b;c,d:e"f$&` })).toBe(
    String.raw`WIFI:T:WPA;S:Hytta\;2;P:a\\b\;c\,d\:e\"f$&;;`,
  );
});

test('an open network has no password field', () => {
  expect(wifiQrText({ name: 'Hytta', password: '' })).toBe('WIFI:T:nopass;S:Hytta;;');
});

test('only the ends and the unseen are tidied away', () => {
  expect(tidyWifi({ name: ' Kari’s  iPhone\n', password: '\u200BTo  Ord!! ' })).toEqual({
    name: 'Kari’s  iPhone',
    password: 'To  Ord!!',
  });
});

test.each([
  [' ', '', 'name-empty'],
  ['ø'.repeat(16), '', null],
  ['ø'.repeat(16) + 'a', '', 'name-too-long'],
  ['🦊'.repeat(8), '12345678', null],
  ['’'.repeat(11), '', 'name-too-long'],
  ['Hytta', '1234567 ', 'password-too-short'],
  ['Hytta', 'f'.repeat(64), null],
  ['Hytta', 'f'.repeat(65), 'password-too-long'],
])('%j with %j gives %s', (name, password, problem) => {
  expect(checkWifi({ name, password })).toBe(problem);
});
