import { expect, test } from 'vitest';
import { checkName, tidyText } from './text';

test.each([
  '\u2800',
  '\u2800 \u2800',
  '\u3164',
  '\u{1D159}',
  '\u0301\u0301',
  '\uFFFC',
  '\u200D\uFFF9',
  '\u115F',
])('the name %j draws as nothing', (name) => expect(checkName(tidyText(name), [])).toBe('name-empty'));

test.each([
  ['K\u0430ri', 'Kari'],
  ['\u039Aari', 'Kari'],
  ['Kari\u2800', 'Kari'],
  ['OIa', 'Ola'],
  ['lda', 'Ida'],
  ['\u0410\u030Ase', 'Åse'],
  ['Per', '\u0420\u0435r'],
  ['\u{1D5AA}ari', 'Kari'],
])('%j draws exactly like %j', (name, other) => {
  expect(checkName(tidyText(name), [other])).toBe('name-taken');
});

test('names that can be told apart sit at one table', () => {
  const names = [
    'Karl',
    'KARI',
    'Åse',
    'Ase',
    'Arne',
    'Ame',
    'Bjørn',
    'Björn',
    'Кари',
    'Ола',
    '李',
    '😀',
    '?',
    '❤️',
  ];
  expect(names.filter((name, index) => checkName(name, names.slice(0, index)))).toEqual([]);
});
