import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/machine/paths';
import { padGame, withEvents } from '../../shared/record/test-kit';
import { writeLine, writeRecord } from '../../shared/record';
import { decodeLines, decodeText } from './decode';
import { readGame } from './game-files';

const ROUNDS = ['1 0 / 1 0', '1 0 / 1 1', '1 0 / 1 2'];
const gameWith = (name: string) => padGame(ROUNDS, { names: [name, 'Ola'] });
const renamedTo = (name: string) =>
  withEvents(gameWith('Kari'), { type: 'rename', player: 0, name, bot: null });
const TABLE = readFileSync(fromRoot('fixtures/table-in-play/table.json'), 'utf8').replace(/\P{ASCII}/gu, 'o');

function textsWith(name: string): string[] {
  return [writeRecord(gameWith(name)), writeRecord(renamedTo(name)), TABLE.replace('Bjorn', name)];
}

/** As the app does: a game line by line, and any other file whole. */
function decode(bytes: Buffer, text: string): string {
  return text.startsWith('{"format"') ? decodeLines(bytes) : decodeText(bytes);
}

function windows1252(text: string): Buffer {
  return Buffer.from(text.replaceAll('’', '\x92').replaceAll('Š', '\x8a'), 'latin1');
}

describe.each(['Bjørn', 'Kari’s', 'Å', 'Šárka', 'Åse Blåbær'])('%s keeps its letters', (name) => {
  test.each([
    ['UTF-8', (text: string) => Buffer.from(text)],
    ['UTF-8 with a BOM', (text: string) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', windows1252],
  ])('in %s', (_, save) => {
    for (const text of textsWith(name)) expect(decode(save(text), text)).toBe(text);
  });
});

test('UTF-8 is never taken for anything else', () => {
  const words = fc.constantFrom('det', 'er', 'og', 'på', 'the', 'de', 'en', 'Ã¸', '<meta charset=latin1>');
  const names = fc.oneof(
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 16 }),
    fc.array(words, { minLength: 1, maxLength: 15 }).map((all) => all.join(' ').slice(0, 60)),
  );
  const isReadBack = (text: string) => decode(Buffer.from(text), text) === text;
  fc.assert(
    fc.property(names, (name) => textsWith(name).every(isReadBack)),
    { seed: 1, numRuns: 200 },
  );
});

test.each(['Kari', 'Bjørn', 'Å'])(
  'a power cut at any byte of the last line costs %s’s game that line alone',
  (name) => {
    const game = gameWith(name);
    const sound = Buffer.from(writeRecord(game));
    const line = Buffer.from(writeLine({ type: 'rename', player: 1, name: 'Åse 😀 Sø', bot: null }));
    for (let cut = 1; cut < line.length - 1; cut++) {
      const zeroed = (from: number, to: number) => Buffer.from(line).fill(0, from, to);
      for (const end of [
        line.subarray(0, cut),
        zeroed(cut, line.length),
        zeroed(0, cut),
        Buffer.alloc(cut),
      ]) {
        const read = readGame(Buffer.concat([sound, end]));
        expect(read.ok && [read.torn, writeRecord(read.record)]).toEqual([
          game.events.length + 2,
          String(sound),
        ]);
      }
    }
  },
);

test('zeros after a whole last line cost nothing, and zeros further up are damage', () => {
  const text = writeRecord(gameWith('Bjørn'));
  const read = readGame(Buffer.from(`${text.trimEnd()}\0\0\0`));
  expect(read.ok && writeRecord(read.record)).toBe(text);
  expect(readGame(Buffer.from(text.replace('\n', '\n\0\0')))).toMatchObject({
    problem: { cause: 'damaged', line: 2 },
  });
});

test('half a letter in a line further up spoils that line alone', () => {
  const broken = Buffer.from('{"type":"rename","player":1,"name":"S\xc3lvi","bot":null}\n', 'latin1');
  const after = Buffer.from(writeLine({ type: 'rename', player: 0, name: 'Bjørn Å', bot: null }));
  const read = readGame(Buffer.concat([Buffer.from(writeRecord(gameWith('Bjørn'))), broken, after]));
  expect(read).toMatchObject({
    record: { header: { players: [{ name: 'Bjørn' }, {}] }, players: [{ name: 'Bjørn Å' }, {}] },
  });
});
