import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRulesAlone, completeRules, MAX_HAND, MAX_ROUNDS } from '../../shared/engine';
import { SEED } from '../../shared/engine/test-kit';
import { ladderParts, parseLadder } from './typed-ladder';

test.each([
  '12 11 10',
  '12,11,10',
  ' 12 ,  11 ,10, ',
  '12;11;10',
  '12/11/10',
  '12. 11. 10.',
  '[12, 11, 10]',
  '12\n11\t10',
  '12\u00A011\u00A010',
  '12, 11 og 10',
  '12-10',
  '12-11-10',
  '12 - 10',
  '12–10',
  '12 — 10',
  '12−10',
  '12..10',
  '12…10',
  '12 -> 10',
  '12 til 10',
  '12 To 10',
])('%j is 12, 11 and 10', (text) => {
  expect(parseLadder(text).hands).toEqual([12, 11, 10]);
});

test.each([
  ['1-3, 3-1', [1, 2, 3, 3, 2, 1]],
  ['1-3 2-1', [1, 2, 3, 2, 1]],
  ['1-3-1', [1, 2, 3, 2, 1]],
  ['1-3-3-1', [1, 2, 3, 3, 2, 1]],
  ['7', [7]],
])('%j is %j', (text, hands) => {
  expect(parseLadder(text).hands).toEqual(hands);
});

test.each([
  ['', { cause: 'empty' }],
  [' , ', { cause: 'empty' }],
  ['12 elleve 10', { cause: 'not-a-number', part: 'elleve' }],
  ['1.5', { cause: 'not-a-number', part: '1.5' }],
  ['1e1', { cause: 'not-a-number', part: '1e1' }],
  ['3x10', { cause: 'not-a-number', part: '3x10' }],
  ['🂡'.repeat(20), { cause: 'not-a-number', part: '🂡'.repeat(16) + '…' }],
  ['1-10, 10-', { cause: 'open-span', part: '10-' }],
  ['5 -3', { cause: 'out-of-range', part: '-3' }],
  ['3 0', { cause: 'out-of-range', part: '0' }],
  ['1-18', { cause: 'out-of-range', part: '18' }],
  ['1-999999999999', { cause: 'out-of-range', part: '999999999999' }],
  ['1-17, 17-1, 1', { cause: 'too-many', rounds: 35 }],
])('%j is refused with its cause', (text, problem) => {
  expect(parseLadder(text)).toEqual({ hands: null, problem });
});

test('a text past the limit is refused unread', () => {
  expect(parseLadder(' '.repeat(5_000_000) + '1').problem).toEqual({ cause: 'too-long' });
});

test('any ladder reads back as it is written', () => {
  const span = fc.tuple(fc.integer({ min: 1, max: MAX_HAND }), fc.integer({ min: 1, max: MAX_HAND }));
  const ladders = fc
    .array(span, { minLength: 1, maxLength: 6 })
    .map((spans) => spans.flatMap((ends) => parseLadder(ends.join('-')).hands!).slice(0, MAX_ROUNDS));
  fc.assert(
    fc.property(ladders, (hands) => {
      expect(parseLadder(ladderParts(hands).join(', ')).hands).toEqual(hands);
    }),
    { seed: SEED },
  );
});

test('whatever is accepted is a ladder that the engine plays', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'01789 ,-–.x') }), (text) => {
      const { hands } = parseLadder(text);
      expect(checkRulesAlone(completeRules({ hands }))).toBeNull();
    }),
    { seed: SEED, numRuns: 1000 },
  );
});
