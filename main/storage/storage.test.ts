import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/machine/paths';
import { writeRecord } from '../../shared/record';
import { MemoryStore, TestTable } from '../../testing/table';
import { tryWrite } from './disk';
import { gamePath, readGameFile } from './game-files';
import { openSavedTable, unfinishedGame } from './saved-table';
import { diskStore } from './store';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'bondebridge-storage-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function gameOnDisk() {
  const store = diskStore(folder, openSavedTable(folder).path, { secret: 'secret', port: 5252 });
  const table = new TestTable(undefined, 1, { store });
  const [kari, ola] = table.seat('Kari', 'Ola');
  table.start();
  return { table, kari, ola, path: gamePath(folder, kari.snapshot.table.gameId!) };
}

const eventsIn = (path: string) => {
  const read = readGameFile(path);
  return read.ok ? read.record.events.map(({ type }) => type) : read.problem;
};

test('what a killed host left half written is cleared away, and nothing else', () => {
  mkdirSync(join(folder, 'games'));
  const old = [`table.json.tmp-${process.ppid}`, 'games/a.jsonl.tmp-41', 'games/a.jsonl', 'letter.tmp-41'];
  const [ended, running] = [spawnSync(process.execPath, ['-v']).pid, process.ppid];
  const young = [`games/b.jsonl.tmp-${ended}`, `table.json.tmp-${process.pid}`, `book.json.tmp-${running}`];
  for (const name of [...old, ...young]) writeFileSync(join(folder, name), '');
  for (const name of old) utimesSync(join(folder, name), 0, 0);
  diskStore(folder, join(folder, 'table.json'), { secret: 'secret', port: 5252 });
  expect(readdirSync(folder).sort()).toEqual([`book.json.tmp-${running}`, 'games', 'letter.tmp-41']);
  expect(readdirSync(join(folder, 'games'))).toEqual(['a.jsonl']);
});

describe('the journal', () => {
  test('holds a move by the time it is acknowledged, and no token', () => {
    const { kari, path } = gameOnDisk();
    kari.bid(1);
    expect(eventsIn(path)).toEqual(['deal', 'bid']);
    expect(readFileSync(path, 'utf8')).not.toContain(kari.token);
    expect(unfinishedGame(folder).game).toMatchObject({
      players: ['Kari', 'Ola'],
      roundsDone: 0,
      rounds: 20,
    });
  });

  test('drops a torn last line, which does not spoil the next move', () => {
    const { kari, path } = gameOnDisk();
    appendFileSync(path, '{"type":"bid","se');
    expect(readGameFile(path)).toMatchObject({ ok: true, torn: 3 });
    kari.bid(1);
    expect(eventsIn(path)).toEqual(['deal', 'bid']);
  });

  test('is written anew if it goes missing in mid-game', () => {
    const { kari, path } = gameOnDisk();
    rmSync(join(folder, 'games'), { recursive: true });
    kari.bid(1);
    expect(eventsIn(path)).toEqual(['deal', 'bid']);
  });

  test.each([
    ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    [
      'a BOM, Windows line ends and blank lines',
      (text: string) => `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}`,
    ],
    ['no last line end', (text: string) => text.trimEnd()],
  ])('reads the same with %s', (_, saveAgain) => {
    const { kari, path } = gameOnDisk();
    kari.bid(1);
    const text = readFileSync(path, 'utf8');
    writeFileSync(path, saveAgain(text));
    const read = readGameFile(path);
    expect(read.ok && writeRecord(read.record)).toBe(text);
  });
});

describe('a file that cannot be opened is named, and left untouched', () => {
  test.each([
    ['"type":"deal"', '"type":"de', { cause: 'damaged', line: 2 }],
    ['"version":3', '"version":99', { cause: 'newer-version' }],
    ['"peak":10', '"peak":99', { cause: 'bad-rules', line: 1, detail: 'peak-out-of-range' }],
    ['"bid":1', '"bid":9', { cause: 'illegal-move', line: 3, detail: 'bid-out-of-range' }],
  ])('a game with %s turned into %s', (sound, damaged, problem) => {
    const { kari, path } = gameOnDisk();
    kari.bid(1);
    const text = readFileSync(path, 'utf8').replace(sound, damaged);
    writeFileSync(path, text);
    expect(unfinishedGame(folder)).toMatchObject({
      game: null,
      problems: [{ file: `${kari.snapshot.table.gameId}.jsonl`, ...problem }],
    });
    expect(readFileSync(path, 'utf8')).toBe(text);
  });

  test.each([
    ['{"version":1,"sec', 'damaged'],
    ['{"version":99}', 'newer-version'],
    ...[
      '"usualRules":{"jokers":2}',
      '"namedRules":{"rules":{"jokers":2}}',
      '"waitingLobby":{"rules":{"jokers":2}}',
    ].map((field) => [`{"version":2,"table":{"houseRules":[],${field}}}`, 'newer-version']),
  ])('the table file %s, while hosting goes on beside it', (text, cause) => {
    writeFileSync(join(folder, 'table.json'), text);
    gameOnDisk();
    expect(unfinishedGame(folder)).toMatchObject({
      game: { rounds: 20 },
      problems: [{ file: 'table.json', cause }],
    });
    expect(readFileSync(join(folder, 'table.json'), 'utf8')).toBe(text);
  });

  const rules = { peak: 99 };
  test.each([
    { rules },
    { usualRules: rules },
    { houseRules: [{ name: 'Hytta', rules }] },
    { namedRules: { name: 'Hytta', rules } },
    { waitingLobby: { seats: [], mode: 'pad', rules, firstDealer: null } },
  ])('a table file with rules that cannot be played: %j', (change) => {
    gameOnDisk();
    const path = join(folder, 'table.json');
    const file = JSON.parse(readFileSync(path, 'utf8')) as { table: object };
    writeFileSync(path, JSON.stringify({ ...file, table: { ...file.table, ...change } }));
    expect(openSavedTable(folder).problems).toMatchObject([
      { cause: 'bad-rules', detail: 'peak-out-of-range' },
    ]);
  });

  test('a folder where a game should be', () => {
    mkdirSync(join(folder, 'odd.jsonl'));
    expect(eventsIn(join(folder, 'odd.jsonl'))).toMatchObject({ cause: 'unreadable' });
  });
});

test.each([
  ['ENOSPC', 'disk-full'],
  ['EROFS', 'disk-read-only'],
  ['EIO', 'disk-error'],
])('%s is explained as %s', (code, problem) => {
  const write = () => {
    throw Object.assign(new Error(code), { code });
  };
  expect(tryWrite(write)).toBe(problem);
});

test('a table saved in mid-round with format version 1 opens whole', () => {
  const { saved, record, problems } = openSavedTable(fromRoot('fixtures/table-in-play'));
  const store = new MemoryStore();
  store.saveTable(saved!.table);
  store.saveGame(record!);
  const { snapshot } = new TestTable(store).visit({ token: saved!.table.people[0]!.token! });
  expect(problems).toEqual([]);
  expect(snapshot).toMatchObject({
    table: { name: 'Hytta', hints: true, controller: 'd098e3f6b2b4', code: expect.stringMatching(/^\d{4}$/) },
    players: [{ name: 'Åse' }, { name: 'Bjørn' }, { level: 'expert' }],
    manage: { houseRules: [{ name: 'Påske', rules: { forehead: true } }] },
    game: { totals: [22, 11, 31], round: { index: 3, hand: ['TC', 'QC', 'JS', 'TH'], sealedBid: 1 } },
  });
});

test('a table saved with version 3 opens whole, with its loan, its last game and the one who sits out', () => {
  const folder = fromRoot('fixtures/table-with-loan');
  const { saved, record, problems } = openSavedTable(folder);
  const { people, pastGames } = saved!.table;
  const store = new MemoryStore();
  store.saveTable(saved!.table);
  store.saveGame(record!);
  for (const { gameId } of pastGames) store.games.set(gameId, readFileSync(gamePath(folder, gameId), 'utf8'));
  const table = new TestTable(store);
  const [ase, bjorn] = ['Åse', 'Bjørn'].map((name) => people.find((person) => person.name === name)!);
  expect(problems).toEqual([]);
  expect(table.visit({ token: ase!.token! }).snapshot.manage).toMatchObject({
    houseRules: [{ name: 'Påske' }],
  });
  expect(table.visit({ token: bjorn!.loanToken }).snapshot).toMatchObject({
    table: { name: 'Hytta' },
    players: [{ name: 'Åse' }, { name: 'Bjørn', lent: true }, { hints: true }, { sitsOut: true }],
    game: { totals: [10, 0, 10, 0], round: { index: 1, hand: ['6H', 'QH'] } },
    seatMoves: [{ kind: 'lent', name: 'Bjørn', allowedBy: 'Åse' }],
    lastGame: { id: '2026-12-25-aaa7f469dfd7' },
  });
});
