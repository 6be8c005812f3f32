// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { settledGame } from '../../../shared/record/settled';
import { resultOf } from '../../../shared/book/result';
import { summarise } from '../../../shared/book/summary';
import { padGame, recordIn, withEvents } from '../../../shared/record/test-kit';
import { STANDARD_RULES } from '../../../shared/engine';
import { sheetOfRecord, writeRecord, type GameRecord } from '../../../shared/record';
import { speakInTest } from '../../../testing/texts';
import { sheetCsv } from './sheet-csv';

const listed = (record) => ({ ...summarise(record), ...resultOf(summarise(record)) });

function csvOf(record: GameRecord, language: 'en' | 'nb', system: string = language): string {
  vi.spyOn(navigator, 'language', 'get').mockReturnValue(system);
  speakInTest(language);
  return sheetCsv({ game: listed(record), sheet: sheetOfRecord(record) });
}

const game = withEvents(
  padGame(['3 1 / 3 1'], { names: ['Sæbjørg', 'Ola; jr.'], rules: { ladder: 'down', peak: 4 } }),
  { type: 'adjust', player: 1, points: -15, note: 'Jukset, igjen' },
);

test('in Norwegian it has a BOM, semicolons and Norwegian words', () => {
  expect(csvOf(game, 'nb').split('\r\n')).toEqual([
    '\uFEFFRunde;Kort;Trumf;Spiller;Melding;Stikk;Poeng;Sum;Merknad',
    '1;4;kløver;Sæbjørg;3;3;13;13;',
    '1;4;kløver;"Ola; jr.";1;1;11;11;',
    ';;;"Ola; jr.";;;-15;-4;"Jukset, igjen"',
    '',
  ]);
});

test('in English it has commas', () => {
  expect(csvOf(game, 'en')).toMatch(/^\uFEFFRound,Cards,Trump,.*\r\n1,4,clubs,Sæbjørg,3,3,13,13,\r\n/);
});

test.each([
  ['en', 'nb-NO', ';'],
  ['en', 'en-NO', ';'],
  ['en', 'nn_NO.UTF-8', ';'],
  ['en', 'da', ';'],
  ['en', 'de-CH', ';'],
  ['en', 'fr-CA', ';'],
  ['nb', 'en-CA', ','],
  ['nb', 'en-GB', ','],
  ['nb', 'nb-US', ','],
  ['nb', 'zh-Hans-CN', ','],
  ['nb', 'C', ','],
  ['nb', '', ','],
] as const)('in %s on a system set to "%s", the separator is %s', (language, system, separator) => {
  expect(csvOf(game, language, system)).toContain(['Sæbjørg', 3, 3, 13].join(separator));
});

test.each(['Per 2', 'Maria 2', 'Jan', 'R2-D2', 'Sanne'])('the name %s is left as it is', (name) => {
  expect(csvOf(padGame(['1 0 / 1 0'], { names: [name, 'Ola'] }), 'nb')).toContain(`;${name};1;1;`);
});

const VALUES = [
  '007',
  '1/2',
  '1e5',
  '50%',
  '12:30',
  '3 pm',
  '17. mai',
  'Jan 2',
  'kr 5',
  '(5)',
  'TRUE',
  '#N/A',
];

test.each([...VALUES, '=1+1', '+47', '-Per', '@SUM(A1)', ' =1', '＝1'])(
  'the name or note %s stays text',
  (text) => {
    const record = withEvents(padGame(['1 0 / 1 0'], { names: [text, 'Ola'] }), {
      type: 'adjust',
      player: 1,
      points: 1,
      note: text,
    });
    expect(csvOf(record, 'nb')).toContain(`;'${text};1;1;`);
    expect(csvOf(record, 'nb')).toContain(`;'${text}\r\n`);
  },
);

test('house rules go by their name', () => {
  const named = { ...game, header: { ...game.header, rulesName: '=Klubben' } };
  expect(csvOf(named, 'en')).toMatch(/,Rules: =Klubben\r\n$/);
});

test('a series and a note come last, and stay text', () => {
  speakInTest('en');
  vi.spyOn(navigator, 'language', 'get').mockReturnValue('en-GB');
  const written = { ...listed(game), series: '=Påske', note: '=1+1, "he" said' };
  expect(
    sheetCsv({ game: written, sheet: sheetOfRecord(game) })
      .split('\r\n')
      .slice(-3),
  ).toEqual([',,,,,,,,Series: =Påske', `,,,,,,,,"'=1+1, ""he"" said"`, '']);
});

test('unknown tricks are empty, are neither over nor under, and stay so in the exported game', () => {
  const scoring = { ...STANDARD_RULES.scoring, secondWarning: 10 };
  const marked = withEvents(
    padGame([], { names: ['Kari', 'Ola'], rules: { ladder: 'down', peak: 4, scoring } }),
    ...[0, 1].flatMap((player) => [
      { type: 'bid', round: 0, player, bid: 3 } as const,
      { type: 'miss', round: 0, player, missed: true } as const,
    ]),
    { type: 'score', round: 0, othersHit: true },
    ...[0, 1, 1].map((player) => ({ type: 'warn', player }) as const),
    { type: 'remove-adjustment', index: 0 },
    { type: 'edit-adjustment', index: 1, player: 1, points: 0, note: 'Peeked' },
  );
  for (const record of [marked, recordIn(writeRecord(settledGame(marked, { title: '' })))]) {
    expect(csvOf(record, 'en').split('\r\n').slice(1)).toEqual([
      '1,4,clubs,Kari,3,,0,0,',
      '1,4,clubs,Ola,3,,0,0,',
      ',,,Ola,,,0,0,Warning 1',
      ',,,Ola,,,-10,-10,Warning 2: Peeked',
      '',
    ]);
    expect(summarise(record).columns[0].holders[0]).toMatchObject({
      rounds: [0, 0, 0, 1],
      overbids: 0,
      underbids: 0,
    });
  }
});
