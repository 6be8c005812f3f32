import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../scripts/machine/paths';
import { WINDOWS_NODE } from '../scripts/machine/programs';
import { lacks } from '../scripts/testing/needs';
import { Client } from '../testing/client';

const PATIENT = { timeout: 90_000 };

/** Has the file open, and shares it with nobody, from when it says so until a moment after it is told to stop. */
const SCANNER = `
  const fs = require('fs'), [path, stop] = process.argv.slice(1);
  fs.openSync(path, 0x10000000);
  console.log('holding');
  setInterval(() => fs.existsSync(stop) && setTimeout(process.exit, 200), 10);`;

const running = new Set<number>();
let runs = 0;

test.afterEach(() => running.forEach((group) => process.kill(-group, 'SIGKILL')));

function onWindows(path: string): string {
  return `Z:${path.replaceAll('/', '\\')}`;
}

function windowsNode(...args: string[]) {
  const LOG = test.info().outputPath(`run-${++runs}.log`);
  const [shell, tool] = WINDOWS_NODE;
  const child = spawn(shell, [tool, ...args], {
    env: { ...process.env, LOG },
    stdio: 'ignore',
    detached: true,
  });
  const group = child.pid!;
  running.add(group);
  return {
    ended: once(child, 'exit').finally(() => running.delete(group)),
    printed: () => (existsSync(LOG) ? readFileSync(LOG, 'utf8') : ''),
    signal: (signal: NodeJS.Signals) => process.kill(-group, signal),
  };
}

function bondebridge(...args: string[]) {
  return windowsNode(onWindows(fromRoot('out/main/cli.js')), ...args);
}

test('under the Windows build of Node the command hosts, saves, resumes and closes @long', async () => {
  test.skip(lacks('lan', { program: 'wine' }, { program: 'micromamba' }));
  test.setTimeout(300_000);
  const dataDir = test.info().outputPath('Åse Ø', 'Bondebridge');
  mkdirSync(dataDir, { recursive: true });
  const hostOn = (folder: string) =>
    bondebridge('host', '--port', '0', '--bind', '127.0.0.1', '--no-mdns', '--data', folder);

  async function openTable() {
    const host = hostOn(onWindows(dataDir));
    await expect.poll(host.printed, PATIENT).toContain('Ctrl+C');
    const [, origin, secret] = /(http:\S+)\/#secret=(\w+)/.exec(host.printed())!;
    return { ...host, origin, manager: await Client.open(origin, { secret }) };
  }

  const first = await openTable();
  const [åse, bjørn] = [await Client.open(first.origin), await Client.open(first.origin)];
  await åse.send({ type: 'join', name: 'Åse' });
  await bjørn.send({ type: 'join', name: 'Bjørn' });
  await first.manager.send({ type: 'configure', pace: 'instant' });
  await first.manager.send({ type: 'start' });
  const journal = join(dataDir, 'games', readdirSync(join(dataDir, 'games'))[0]);

  await test.step('a move waits for a scanner that holds the game', async () => {
    const stop = test.info().outputPath('stop');
    const scanner = windowsNode('-e', SCANNER, onWindows(journal), onWindows(stop));
    await expect.poll(scanner.printed, PATIENT).toContain('holding');
    writeFileSync(stop, '');
    await åse.move();
    await scanner.ended;
  });

  await test.step('a second host is refused, however it spells the folder', async () => {
    const second = hostOn(onWindows(dataDir).toUpperCase());
    expect(await second.ended).toEqual([1, null]);
    expect(second.printed()).toContain('already open');
  });

  for (const player of [åse, bjørn]) player.autoplay({ when: ({ game }) => game!.results.length < 2 });
  const { game } = await åse.until(({ game }) => game?.round?.index === 2);
  first.signal('SIGKILL');
  await åse.closed;

  const resumed = await openTable();
  expect(resumed.printed()).toContain('Continuing the game with Åse, Bjørn, after 2 of');
  const back = await Client.open(resumed.origin, { token: åse.token });
  expect(back.snapshot.game).toEqual(game);

  resumed.signal('SIGINT');
  await back.closed;
  expect(back.bye).toBe('table-closed');
  await expect.poll(resumed.printed, PATIENT).toContain('The table is closed.');

  const sheet = bondebridge('sheet', onWindows(journal));
  expect(await sheet.ended).toEqual([0, null]);
  expect(sheet.printed()).toMatch(new RegExp(`^2,.*,Åse,.*,${game!.totals[0]}$`, 'm'));
});
