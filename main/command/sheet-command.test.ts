import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dealtGame, padGame, playOn, withEvents } from '../../shared/record/test-kit';
import { STANDARD_RULES } from '../../shared/engine';
import { MAX_FILE_BYTES, readRecord, writeRecord } from '../../shared/record';
import { FIXTURES, temporaryFolder } from '../book/test-kit';
import { printSheet } from './sheet-command';

const DEALT = join(FIXTURES, 'dealt-game.bondebridge');
const PAD = join(FIXTURES, 'pad-game.bondebridge');

function run(file: string, language: 'en' | 'nb' = 'en') {
  const output = { out: '', err: '' };
  const stdout = { write: (text: string) => (output.out += text) };
  const stderr = { write: (text: string) => (output.err += text) };
  return { code: printSheet(file, { stdout, stderr }, language), ...output };
}

function runOn(content: string | Uint8Array, language?: 'en' | 'nb') {
  const file = join(temporaryFolder(), 'game');
  writeFileSync(file, content);
  const result = run(file, language);
  return { ...result, err: result.err.replaceAll(file, 'FILE') };
}

function lastTotals(out: string) {
  const rows = out
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  return Object.fromEntries(rows.map((fields) => [fields[3]!, Number(fields[7])]));
}

test('the dealt fixture is a whole standard game', () => {
  const { code, out, err } = run(DEALT);
  expect([code, err]).toEqual([0, '']);
  expect(out).toMatch(/^round,cards,trump,player,bid,tricks,points,total\n1,1,,Åse,0,1,0,0\n/);
  expect(out).toMatch(/^4,4,C,Åse,/m);
  expect(out.trim().split('\n')).toHaveLength(1 + 20 * 4);
  expect(lastTotals(out)).toEqual({ Åse: 126, Bjørn: 89, Kari: 109, Dagros: 78 });
});

test('the pad fixture has a correction, a changed bid, a latecomer and a penalty', () => {
  const { out } = run(PAD);
  expect(lastTotals(out)).toEqual({ Åse: 86, Bjørnar: 80, Kari: 85, Sæbjørg: 76, Øystein: 62 });
  expect(out).toContain('\n2,2,,Åse,1,0,0,11\n');
  expect(out).toContain('\n3,3,,Kari,2,1,0,21\n');
  expect(/^.*Øystein.*$/m.exec(out)![0]).toBe('6,5,H,Øystein,0,0,10,30');
});

describe('a pad with marks, runs and warnings', () => {
  const runs = [{ of: 'hits', length: 2, points: 30 }] as const;
  const scoring = { ...STANDARD_RULES.scoring, runs, secondWarning: 10 };
  const game = withEvents(
    padGame(['1 0 1 / 1 0 0'], { names: ['Kari', 'Ola', 'Per'], rules: { scoring, peak: 2 } }),
    { type: 'warn', player: 0 },
    { type: 'warn', player: 0 },
    ...[0, 0, 0].map((bid, player) => ({ type: 'bid', round: 1, player, bid }) as const),
    ...[1, 2].map((player) => ({ type: 'miss', round: 1, player, missed: true }) as const),
    { type: 'score', round: 1, othersHit: true },
  );

  test('leaves unknown tricks empty, and has the rest in its totals', () => {
    const { out, err } = runOn(writeRecord(game));
    expect([out.split('\n').slice(4), err]).toEqual([
      ['2,2,,Kari,0,0,40,41', '2,2,,Ola,0,,0,10', '2,2,,Per,0,,0,0', ''],
      '',
    ]);
  });

  test('is printed when rounds do not add up, and names each of them', () => {
    const corrected = withEvents(
      game,
      { type: 'tricks', round: 0, player: 1, tricks: 1 },
      { type: 'miss', round: 1, player: 0, missed: true },
    );
    const { code, out, err } = runOn(writeRecord(corrected));
    expect([code, out.trim().split('\n').length]).toEqual([0, 7]);
    expect(err).toBe(
      [1, 2].map((round) => `bondebridge: FILE: the tricks in round ${round} do not add up\n`).join(''),
    );
  });
});

test('each player’s last total is their real one, with the points that were given after their last round', () => {
  const game = withEvents(
    padGame(['1 0 1 / 1 0 0'], { names: ['Kari', 'Ola', 'Per'], rules: { hands: [1, 1] } }),
    { type: 'reseat', seating: [0, 1] },
    ...[0, 1].map((player) => ({ type: 'bid', round: 1, player, bid: 0 }) as const),
    ...[0, 1].map((player) => ({ type: 'tricks', round: 1, player, tricks: player }) as const),
    { type: 'score', round: 1 },
    { type: 'adjust', player: 0, points: -15, note: 'Juks' },
    { type: 'adjust', player: 2, points: 5, note: 'Kaffe' },
  );
  expect(runOn(writeRecord(game)).out.trim().split('\n').slice(1)).toEqual([
    '1,1,,Kari,1,1,11,11',
    '1,1,,Ola,0,0,10,10',
    '1,1,,Per,1,0,0,5',
    '2,1,,Kari,0,0,10,6',
    '2,1,,Ola,0,1,0,10',
  ]);
});

test('a name that a spreadsheet would run is printed as text', () => {
  const { out } = runOn(writeRecord(padGame(['1 0 / 1 0'], { names: ['=1+1', '@Per'] })));
  expect(out).toContain("1,1,,'=1+1,1,1,11,11\n1,1,,'@Per,0,0,10,10\n");
});

test('a round in progress is left out', () => {
  const twoRounds = dealtGame({ rounds: 2 });
  const midRound = playOn(twoRounds, 1, ({ game }) => game.round?.phase === 'playing');
  expect(runOn(writeRecord(midRound))).toEqual(runOn(writeRecord(twoRounds)));
});

test('a stored name cannot send the terminal an escape sequence, or turn the line round', () => {
  const game = padGame(['1 0 / 1 0'], { names: ['\u001b]0;Kari\u0007', 'Ola'] });
  const renamed = withEvents(game, { type: 'rename', player: 1, name: '\u009b2J\u202ePer\r', bot: null });
  const names = runOn(writeRecord(renamed)).out.match(/(?<=^1,1,,).*?(?=,\d)/gm);
  expect(names).toEqual(['"]0;Kari"', '2JPer ']);
});

test('a name with a comma or a quote is quoted', () => {
  const { out } = runOn(writeRecord(padGame(['1 0 / 1 0'], { names: ['Ola, jr.', 'Per "P"'] })));
  expect(out).toContain('1,1,,"Ola, jr.",1,1,11,11\n1,1,,"Per ""P""",0,0,10,10\n');
});

describe.each([DEALT, PAD])('saved again by an editor', (fixture) => {
  const text = readFileSync(fixture, 'utf8');
  test.each<[string, string | Uint8Array]>([
    ['a BOM', `\uFEFF${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['blank lines', `\n \n${text.replaceAll('\n', '\n\t\n')}\n`],
    ['no last line end', text.trimEnd()],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Windows’ own code page', Buffer.from(text, 'latin1')],
  ])('%s gives the same sheet', (_, content) => {
    expect(runOn(content)).toEqual(run(fixture));
  });
});

test.each([
  '2026-12-25T19:00:00+01:00',
  '2026-12-25 18:00:00Z',
  '2026-12-25 13:00:00.000000-05:00',
  '2026-12-25 19:00:00 +0100',
  '2026-12-25 19:00:00+01',
  '2026-12-25 18:00:00 UTC',
])('a game that started at %s opens, with that time in UTC', (time) => {
  const read = readRecord(
    readFileSync(DEALT, 'utf8').replace(/"startedAt":"[^"]*"/, `"startedAt":"${time}"`),
  );
  expect(read.ok && read.record.header.startedAt).toMatch(/^2026-12-25T18:00:00(\.000)?Z$/);
});

describe('a bad file', () => {
  const text = readFileSync(DEALT, 'utf8');
  test.each<[string, string | Uint8Array]>([
    ['FILE: not a saved Bondebridge game', ''],
    ['FILE: not a saved Bondebridge game', 'round,cards\n1,1\n'],
    ['FILE: not a saved Bondebridge game', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff)],
    ['FILE: saved by a newer version', text.replace(/"version":\d+/, '"version":99')],
    ['FILE: too large', text + '\n'.repeat(MAX_FILE_BYTES)],
    ['FILE, line 1: the file is damaged here (players)', text.replace('"players"', '"guests"')],
    [
      'FILE, line 1: the file is damaged here (startedAt)',
      text.replace(/"startedAt":"[^"]*"/, '"startedAt":"2026-02-30 18:00"'),
    ],
    ['FILE, line 1: the file is damaged here (players.0.name)', text.replace('"Åse"', '7')],
    ['FILE, line 8: the file is damaged here (card)', text.replace('"card":"6H"', '"card":"6X"')],
    ['the file is damaged here (bid)', readFileSync(PAD, 'utf8').replace(/"bid":\d/, '"bid":"1"')],
    ['the file is damaged here (type)', readFileSync(PAD, 'utf8').replace('"type":"bid"', '"type":"bud"')],
    ['FILE, line 1: the rules cannot be played (peak-out-of-range)', text.replace('"peak":10', '"peak":99')],
    ['FILE, line 7: the file is damaged', text.replace('"reveal"}', '"rev')],
    ['FILE, line 9: the file is damaged', `\r\n\r\n${text.replace('"reveal"}', '"rev')}`],
    ['FILE, line 8: illegal move (card-not-in-hand)', text.replace('"card":"6H"', '"card":"AS"')],
    ['FILE, line 2: illegal move (bad-deal)', text.replace('["QD"]', '["6H"]')],
  ])('gives "%s" and no sheet', (message, content) => {
    expect(runOn(content)).toEqual({ code: 1, out: '', err: expect.stringContaining(message) as string });
  });

  test('is named in Norwegian on a Norwegian machine', () => {
    expect(runOn(text.replace('"reveal"}', '"rev'), 'nb').err).toBe(
      'bondebridge: FILE, linje 7: filen er skadet her\n',
    );
  });

  test('that is missing, or is a folder, is called that', () => {
    expect(run(join(FIXTURES, 'nothing')).err).toContain('no such file');
    expect(run(FIXTURES).err).toContain('a folder');
  });

  test('that ends in the middle of a line gives its finished rounds, and says where it ends', () => {
    const { code, out, err } = runOn(text.slice(0, -10));
    expect([code, out.trim().split('\n').length]).toEqual([0, 1 + 19 * 4]);
    expect(err).toContain('FILE, line 565: the file ends in the middle');
  });

  test('that ends in the middle of a letter keeps the other names whole', () => {
    const cut = Buffer.from(`${text}{"type":"rename","player":0,"name":"Å`).subarray(0, -1);
    expect(runOn(cut).out).toBe(run(DEALT).out);
  });
});
