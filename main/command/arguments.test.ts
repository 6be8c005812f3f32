import { expect, test } from 'vitest';
import { parseCommand } from './arguments';
import { terminalLanguage } from './terminal';

const parse = (line) => parseCommand(line.split(' ').filter(Boolean));

test.each([
  ['host', { type: 'host', port: undefined, bind: undefined, data: undefined, mdns: true }],
  [
    'host --port 0 --bind ::1 --data=a --no-mdns',
    { type: 'host', port: 0, bind: '::1', data: 'a', mdns: false },
  ],
  ['--port=65535 host --bind localhost', { type: 'host', port: 65535, bind: '127.0.0.1', mdns: true }],
  ['sheet påske.bondebridge', { type: 'sheet', file: 'påske.bondebridge' }],
  ['sheet -- -odd', { type: 'sheet', file: '-odd' }],
  ['host --help', { type: 'help' }],
  ['help', { type: 'help' }],
  ['-v', { type: 'version' }],
  ['', { type: 'nothing' }],
])('"%s" is understood', (line, command) => {
  expect(parse(line)).toEqual(command);
});

test.each([
  ['hots', 'unknown-command', 'hots'],
  ['host --prot 80', 'unknown-option', '--prot'],
  ['host --constructor', 'unknown-option', '--constructor'],
  ['sheet a --port 1', 'unknown-option', '--port'],
  ['host --port', 'missing-value', '--port'],
  ['host --data=', 'missing-value', '--data'],
  ['host --data --no-mdns', 'missing-value', '--data'],
  ['host --no-mdns=yes', 'unwanted-value', '--no-mdns'],
  ['host 5252', 'extra-argument', '5252'],
  ['sheet my game', 'extra-argument', 'game'],
  ['sheet', 'missing-file', 'sheet'],
  ['host --port 65536', 'bad-port', '65536'],
  ['host --port -1', 'bad-port', '-1'],
  ['host --port 1e3', 'bad-port', '1e3'],
  ['host --bind 192.168.1', 'bad-address', '192.168.1'],
])('"%s" is refused as %s', (line, mistake, word) => {
  expect(parse(line)).toEqual({ type: 'mistake', mistake, word });
});

test.each([
  [{ LANG: 'nb_NO.UTF-8' }, 'nb'],
  [{ LANG: 'nn_NO', LC_ALL: '' }, 'nb'],
  [{ LANG: 'en_GB.UTF-8', LC_MESSAGES: 'no' }, 'nb'],
  [{ LANG: 'nb_NO.UTF-8', LC_ALL: 'C' }, 'en'],
  [{ LANG: 'nl_NL' }, 'en'],
  [{ LANG: 'sv_SE.UTF-8' }, 'en'],
])('a terminal with %o gets %s', (env, language) => {
  expect(terminalLanguage(env)).toBe(language);
});
