import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dealtGame, padGame, withEvents } from '../../shared/record/test-kit';
import { writeRecord } from '../../shared/record';
import { temporaryFolder } from '../book/test-kit';
import { newTableState } from '../../shared/table/state';
import { FOLDER_IN_USE, lockFolder } from './folder-lock';
import { gamePath, gamesFolder, readGameFile } from './game-files';
import { Journal } from './journal';
import { openSavedTable, saveTable } from './saved-table';

describe('a file that is put in the place of the running game', () => {
  const padWith = (...rounds: string[]) => padGame(rounds, { rules: { peak: 3 } });
  const running = padWith('1 0 0 / 1 0 0');
  const bid = (bid: number) => ({ type: 'bid', round: 1, player: 0, bid }) as const;
  const moved = withEvents(running, bid(0));

  function afterNextMove(text: string) {
    const folder = temporaryFolder();
    const journal = new Journal(folder);
    const path = gamePath(folder, running.header.id);
    journal.write(running);
    writeFileSync(path, text);
    expect(journal.append(moved, bid(0))).toBeNull();
    expect(readFileSync(path, 'utf8')).toBe(writeRecord(moved));
    return { files: readdirSync(gamesFolder(folder)), copy: gamePath(folder, `${running.header.id}-copy-2`) };
  }

  test.each([
    ['more rounds', padWith('1 0 0 / 1 0 0', '1 0 0 / 1 1 0')],
    ['one more move', withEvents(running, bid(1))],
    ['other moves, and the same size', padWith('0 1 0 / 0 1 0')],
  ])('is kept beside it when it has %s', (_, other) => {
    const read = readGameFile(afterNextMove(writeRecord(other)).copy);
    expect(read).toMatchObject({ record: { events: other.events, header: { id: 'test-game-copy-2' } } });
  });

  test.each([
    ['is damaged', writeRecord(running).replace('"type"', '"ty')],
    ['is from a newer version', '{"format":"bondebridge","version":99}\n'],
  ])('is kept as it is when it %s', (_, text) => {
    expect(readFileSync(afterNextMove(text).copy, 'utf8')).toBe(text);
  });

  test('is noticed between two moves too', () => {
    const folder = temporaryFolder();
    const journal = new Journal(folder);
    const other = withEvents(moved, { ...bid(1), player: 2 });
    const next = { ...bid(1), player: 1 };
    journal.write(running);
    journal.append(moved, bid(0));
    writeFileSync(gamePath(folder, running.header.id), writeRecord(other));
    journal.append(withEvents(moved, next), next);
    expect(readGameFile(gamePath(folder, 'test-game-copy-2'))).toMatchObject({
      record: { events: other.events },
    });
  });

  test('leaves no copy when it is only an older backup', () => {
    expect(afterNextMove(writeRecord({ ...running, events: running.events.slice(0, 2) })).files).toHaveLength(
      1,
    );
  });

  test('is kept when the whole game is saved again, as after a full disk', () => {
    const folder = temporaryFolder();
    new Journal(folder).write(dealtGame({ rounds: 3 }));
    new Journal(folder).write(dealtGame({ rounds: 1 }));
    expect(readGameFile(gamePath(folder, 'test-game-copy-2'))).toMatchObject({
      record: { events: dealtGame({ rounds: 3 }).events },
    });
  });
});

test('the table that stood in for a damaged file stays in use when that is removed', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'table.json'), '{"version":1,"sec');
  const { path } = openSavedTable(folder);
  saveTable(path, { secret: 'secret', port: 5252, table: { ...newTableState('id', null), name: 'Hytta' } });
  rmSync(join(folder, 'table.json'));
  expect(openSavedTable(folder)).toMatchObject({
    path: join(folder, 'table-2.json'),
    saved: { secret: 'secret', table: { name: 'Hytta' } },
    problems: [],
  });
});

test('a folder has one lock however it is reached, and is free again afterwards', () => {
  const top = temporaryFolder();
  const [folder, link, other] = [join(top, 'games'), join(top, 'link'), join(top, 'other')];
  const logged: string[] = [];
  const lock = (path: string) => lockFolder(path, (line) => logged.push(line));
  mkdirSync(folder);
  symlinkSync(folder, link, 'junction');
  const unlock = lock(folder);
  for (const path of [folder, link]) {
    expect(() => lock(path)).toThrow(expect.objectContaining({ code: FOLDER_IN_USE }));
  }
  lock(other)();
  unlock();
  lock(link)();
  expect([logged, existsSync(other)]).toEqual([[], true]);
});
