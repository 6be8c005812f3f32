import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gamePath } from '../main/storage/game-files';
import { lacks } from '../scripts/testing/needs';
import { expect, test } from './support/fixtures';
import { TestHost } from '../testing/host';

const mount = (...flags: string[]) => execFileSync('mount', flags);

const FAULTS = [
  {
    problem: 'disk-full',
    says: /disk is full/i,
    cause: (disk: string) =>
      expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(2 ** 21))).toThrow('ENOSPC'),
    mend: (disk: string) => rmSync(join(disk, 'filler')),
  },
  {
    problem: 'disk-read-only',
    says: /cannot write to its disk/,
    cause: (disk: string) => mount('-o', 'remount,ro', disk),
    mend: (disk: string) => mount('-o', 'remount,rw', disk),
  },
];

for (const { problem, says, cause, mend } of FAULTS) {
  test(`a real ${problem} pauses the game with the reason, until it can save again @long`, async ({
    device,
  }) => {
    // The test LAN has mounts of its own.
    test.skip(lacks('lan'));
    const disk = mkdtempSync(join(tmpdir(), 'bondebridge-disk-'));
    mount('-t', 'tmpfs', '-o', 'size=1m', 'tmpfs', disk);
    const host = await TestHost.start({ dataDir: disk });
    try {
      const players = await host.seat('Kari', 'Ola', 'Åse');
      const display = await device(host.displayUrl);
      await host.startGame({ peak: 6 });
      cause(disk);
      for (const player of players) player.autoplay();
      await host.manager.until(({ table }) => table.paused === problem);
      await expect(display.getByText(says).first()).toBeVisible();

      mend(disk);
      const { game } = await host.manager.until(({ table }) => table.stage === 'finished');
      await host.restart();
      expect(host.manager.snapshot.game!.results).toHaveLength(12);
      expect(host.manager.snapshot.game).toEqual(game);
    } finally {
      await host.stop();
      execFileSync('umount', [disk]);
      rmdirSync(disk);
    }
  });
}

test('a torn last line is dropped, and the game goes on from the move before', async ({ host }) => {
  const [kari, ola] = await host.seat('Kari', 'Ola');
  await host.startGame({ peak: 2 });
  await kari!.move();
  await host.kill();
  appendFileSync(gamePath(host.dataDir, kari!.snapshot.table.gameId!), '{"type":"bid","seat":1,"b');
  await host.restart();
  const players = [await host.connect({ token: kari!.token }), await host.connect({ token: ola!.token })];
  expect(players[0]!.snapshot.game).toEqual(kari!.snapshot.game);

  for (const player of players) player.autoplay();
  await host.manager.until(({ table }) => table.stage === 'finished');
  await host.restart();
  expect(host.manager.snapshot.game!.results).toHaveLength(4);
});

test('a damaged game is named to the host and left untouched, and an earlier one still opens @long', async ({
  host,
  device,
}) => {
  const [kari] = await host.seat('Kari', 'Ola');
  await host.startGame();
  const sound = host.manager.snapshot.table.gameId!;
  await host.manager.send({ type: 'to-lobby' });
  await host.startGame();
  const damaged = host.manager.snapshot.table.gameId!;
  await kari!.until(({ table }) => table.gameId === damaged);
  await kari!.move();
  await host.kill();
  const path = gamePath(host.dataDir, damaged);
  const text = readFileSync(path, 'utf8').replace('"hands"', '"ha');
  writeFileSync(path, text);

  await host.restart();
  await expect((await device(host.manageUrl)).getByText(`${damaged}.jsonl`).first()).toBeVisible();
  await host.manager.send({ type: 'resume', game: sound });
  expect(host.manager.snapshot.table).toMatchObject({ stage: 'playing', gameId: sound });
  expect(readFileSync(path, 'utf8')).toBe(text);
});
