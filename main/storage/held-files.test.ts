import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { padGame, withEvents } from '../../shared/record/test-kit';
import { writeRecord } from '../../shared/record';
import { bookWith, temporaryFolder } from '../book/test-kit';
import { newTableState } from '../../shared/table/state';
import { gamePath, readGameFile } from './game-files';
import { Journal } from './journal';
import { openSavedTable, saveTable } from './saved-table';

/** How many more times each call fails, as it does on Windows while a scanner has the file open. */
const held = vi.hoisted(() => ({ open: 0, read: 0, rename: 0 }));

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const failing =
    (syscall: keyof typeof held, code: string, call: (...all: never[]) => unknown) =>
    (...all: never[]) => {
      const isOfOldFile = typeof all[0] === 'string' && fs.existsSync(all[0]);
      if (!isOfOldFile || held[syscall] === 0) return call(...all);
      held[syscall]--;
      throw Object.assign(new Error(code), { code, syscall });
    };
  return {
    ...fs,
    openSync: failing('open', 'EBUSY', fs.openSync),
    readFileSync: failing('read', 'EBUSY', fs.readFileSync),
    renameSync: failing('rename', 'EPERM', fs.renameSync),
  };
});

let folder: string;
beforeEach(() => {
  folder = temporaryFolder();
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
});
afterEach(() => {
  Object.assign(held, { open: 0, read: 0, rename: 0 });
  vi.restoreAllMocks();
});

const game = padGame(['1 0 0 / 1 0 0'], { rules: { peak: 3 } });
const saved = { secret: 'secret', port: 5252, table: newTableState('id', null) };

test('a game that is held for a moment is saved and read all the same', () => {
  const journal = new Journal(folder);
  const path = gamePath(folder, game.header.id);
  const bid = { type: 'bid', round: 1, player: 0, bid: 0 } as const;
  held.rename = 3;
  expect(journal.write(game)).toBeNull();
  held.open = 3;
  expect(journal.append(withEvents(game, bid), bid)).toBeNull();
  held.read = 3;
  expect(readGameFile(path).ok).toBe(true);
  expect(held).toEqual({ open: 0, read: 0, rename: 0 });
  expect(readFileSync(path, 'utf8')).toBe(writeRecord(withEvents(game, bid)));
});

test('a table file that is held for a moment is not passed over', () => {
  saveTable(join(folder, 'table.json'), saved);
  held.read = 3;
  expect(openSavedTable(folder)).toMatchObject({ saved, problems: [] });
});

test('a game that is held for a moment can be deleted and brought back', async () => {
  const book = bookWith([game], folder);
  for (const type of ['delete', 'restore'] as const) {
    held.rename = 3;
    await book.ask({ type, game: game.header.id });
  }
  expect(await book.ids()).toEqual([game.header.id]);
});

test('a file that stays held is not called read-only, and is waited for only once', () => {
  const path = join(folder, 'table.json');
  held.rename = Infinity;
  expect(saveTable(path, saved)).toBe('disk-error');
  held.rename = 2;
  expect([saveTable(path, saved), held.rename, readdirSync(folder)]).toEqual(['disk-error', 1, []]);
  held.rename = 0;
  expect(saveTable(path, saved)).toBeNull();
});
