import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STANDARD_RULES } from '../../shared/engine';
import { Client } from '../../testing/client';
import { startHost } from '../host';
import { Cabin } from './test-cabin';
import { bookWith, FIXTURES, temporaryFolder } from './test-kit';

test('a book of version 3 opens, with its series, its chosen version and its hand-over', async () => {
  const dataDir = temporaryFolder();
  cpSync(join(FIXTURES, 'book-3'), dataDir, { recursive: true });
  const book = bookWith([], dataDir);
  const { games, problems } = await book.ask({ type: 'list' });
  expect(problems).toEqual([]);
  expect(games.map(({ id, status }) => [id.includes('-copy-'), status]).sort()).toEqual([
    [false, 'other-version'],
    [true, 'counts'],
  ]);
  const counted = games.find(({ status }) => status === 'counts')!;
  expect(counted).toMatchObject({
    series: 'Påsken 2027',
    note: 'Åse gikk og la seg',
    players: [{ name: 'Åse' }, { name: 'Olav' }],
  });
  expect(Date.parse(counted.playedAt) - Date.parse(counted.startedAt)).toBe(4 * 60_000);
});

test('an export of version 3 opens with its note and series', async () => {
  const book = bookWith();
  await book.importText(readFileSync(join(FIXTURES, 'handed-over-game.bondebridge'), 'utf8'));
  expect((await book.ask({ type: 'list' })).games).toMatchObject([
    {
      status: 'counts',
      series: 'Påsken 2027',
      note: 'Åse gikk og la seg',
      players: [{ name: 'Åse' }, { name: 'Ola' }],
    },
  ]);
});

test('an unfinished game that version 2 wrote into an ended series does not join it when it is finished', async () => {
  const cabin = new Cabin();
  const game = await cabin.start('Åse Ola').play(2);
  const saved = JSON.parse(readFileSync(join(FIXTURES, 'book-2.json'), 'utf8'));
  const notes = { ...saved, current: null, placed: { ...saved.placed, [game.id]: 'Jula 2026' } };
  await cabin.book.importText(readFileSync(join(FIXTURES, 'pad-game.bondebridge'), 'utf8'));
  writeFileSync(join(cabin.book.dataDir, 'book.json'), JSON.stringify(notes));
  await game.play();
  expect(await cabin.series()).toMatchObject({ name: 'Jula 2026', games: 1 });
  await cabin.book.ask({ type: 'note', game: game.id, text: 'Now the file is version 3' });
  expect(await cabin.series()).toMatchObject({ games: 1 });
});

test('a backup of the book holds the house rules, and one that is deleted stays so', async () => {
  async function hostIn(dataDir: string) {
    const host = await startHost({
      dataDir,
      rendererDir: dataDir,
      port: 0,
      bind: '127.0.0.1',
      mdns: false,
      resume: false,
      log: () => {},
    });
    onTestFinished(() => host.close());
    const manager = await Client.open(`http://127.0.0.1:${host.port}`, { secret: host.secret });
    const namesInBook = () => host.book.notes().houseRules.map(({ name }) => name);
    return { manager, namesInBook };
  }
  const [old, restored] = [temporaryFolder(), temporaryFolder()];
  const houseRules = { name: 'Hytta', rules: { ...STANDARD_RULES, peak: 7 } };
  const first = await hostIn(old);
  await first.manager.send({ type: 'save-house-rules', ...houseRules });
  await vi.waitFor(() => expect(first.namesInBook()).toEqual(['Hytta']));

  copyFileSync(join(old, 'book.json'), join(restored, 'book.json'));
  const second = await hostIn(restored);
  expect(second.manager.snapshot.manage!.houseRules).toEqual([houseRules]);
  await second.manager.send({ type: 'delete-house-rules', name: 'Hytta' });
  await vi.waitFor(() => expect(second.namesInBook()).toEqual([]));
});
