import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTypedAddress } from './typed-address';

test.each([
  '192.168.1.20:5253',
  'http://192.168.1.20:5253',
  'HTTP://192.168.1.20:5253/',
  'https://192.168.1.20:5253',
  'http//192.168.1.20:5253',
  'http:/192.168.1.20:5253',
  'ws://192.168.1.20:5253/ws',
  '  192. 168.1.20 : 5253\n',
  '\u200e192.168.1.20:5253\u00a0',
  '192,168,1,20:5253',
  '192.168.001.020:5253',
  '１９２.１６８.１.２０：５２５３',
  '192.168.1.20:5253/?display',
])('%j is understood', (typed) => {
  expect(parseTypedAddress(typed)).toEqual({ host: '192.168.1.20', port: 5253 });
});

test.each([
  ['10.0.0.100', '10.0.0.100', null],
  ['10.0.0.1.', '10.0.0.1', null],
  ['http://10.0.0.1:', '10.0.0.1', null],
  ['10.0.0.1:80', '10.0.0.1', 80],
  ['Karis-Mac.local', 'karis-mac.local', null],
  ['httpserver:5252', 'httpserver', 5252],
  ['blåbær', 'xn--blbr-roah', null],
  ['fd00::1', 'fd00::1', null],
  ['http://[fd00::1]:5252', 'fd00::1', 5252],
])('%j is %s at port %s', (typed, host, port) => {
  expect(parseTypedAddress(typed)).toEqual({ host, port });
});

test('a pasted address keeps its code and its secret', () => {
  expect(parseTypedAddress('http://10.0.0.1:5252/?code=0042')).toMatchObject({ code: '0042' });
  expect(parseTypedAddress('http://10.0.0.1:5252/#secret=abc')).toMatchObject({ secret: 'abc' });
});

test.each(['', '  ', '\u200b'])('%j is empty', (typed) => {
  expect(parseTypedAddress(typed)).toBe('empty');
});

test.each([
  'http://',
  '5252',
  ':5252',
  '192.168.1',
  '192.168.1.256',
  '192.168.1.20.5252',
  '192.168.1.20:0',
  '192.168.1.20:65536',
  '192.168.1.20:abc',
  '0x7f.1',
  'kari@192.168.1.20',
  'file:///etc/hosts',
  'javascript:alert(1)',
  '<b>',
  'a'.repeat(10_000),
])('%#: what is no address is malformed', (typed) => {
  expect(parseTypedAddress(typed)).toBe('malformed');
});

test('any text gives a problem, or a host that is safe in a URL', () => {
  const pieces = fc.constantFrom(
    'http://',
    '1',
    '.',
    ':',
    '/',
    '[',
    ']',
    '%',
    '@',
    'a',
    '?',
    '#',
    'ø',
    '::',
    'fe80',
  );
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces }));
  fc.assert(
    fc.property(texts, (typed) => {
      const parsed = parseTypedAddress(typed);
      if (typeof parsed !== 'string') expect(parsed.host).toMatch(/^[\w.:-]+$/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
