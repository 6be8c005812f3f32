import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../testing/client';
import { hostFromHome } from '../scripts/testing/app-process';
import { withFolder } from '../scripts/testing/temporary-folder';
import { sum } from '../shared/engine';
import type { Snapshot } from '../shared/protocol';
import type { Effort, Figure } from './figure';
import { interleave, withApp } from './support/launching';
import { doing } from './support/progress';
import { playedGames, storeGames } from './support/stored-games';

export const needs = ['electron', 'linux'] as const;

const ROUND = 10;
/** About as long as a person looks at a new hand. */
const SETTLING_MS = 5000;
const REPETITIONS_A_GAME = 9;
const GAMES_IN_BOOK = 200;

/** A thread or a process may end while it is being looked at. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function family(pid: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => [Number(name), Number(/^PPid:\s+(\d+)/m.exec(readProc(`${name}/status`))?.[1])] as const);
  const below = (top: number): number[] => [
    top,
    ...parents.flatMap(([child, parent]) => (parent === top ? below(child) : [])),
  ];
  return below(pid);
}

/** Proportional set sizes, so that a page shared by several processes counts once. */
async function settledMegabytes(pid: number): Promise<number> {
  await sleep(SETTLING_MS);
  const sizes = family(pid).map((member) => /^Pss:\s+(\d+)/m.exec(readProc(`${member}/smaps_rollup`))?.[1]);
  return (sum(sizes.map((kibibytes) => Number(kibibytes ?? 0))) * 1024) / 1e6;
}

/** Three phones and two expert bots, with the app's window as the table display. */
function hostingMegabytes(dataDir: string): Promise<number> {
  const isInRound = ({ game }: Snapshot): boolean => game?.round?.index === ROUND - 1;
  return withApp('bondebridge', dataDir, async (app) => {
    const { origin, secret } = await app.withWindow(hostFromHome);
    const manager = await Client.open(origin, { secret });
    for (const name of ['Kari', 'Ola', 'Ingrid']) {
      const player = await Client.open(origin);
      await player.send({ type: 'join', name });
      player.autoplay({
        when: (snapshot) => !isInRound(snapshot) || snapshot.game?.round?.finishedTricks.length === 0,
      });
    }
    for (const level of ['expert', 'expert'] as const) await manager.send({ type: 'add-bot', level });
    await manager.send({ type: 'configure', pace: 'instant' });
    manager.watch(({ game }) => doing(`playing round ${(game?.results.length ?? 0) + 1}`));
    await manager.send({ type: 'start' });
    await manager.until((snapshot) => isInRound(snapshot) && snapshot.game?.round?.finishedTricks.length);
    return settledMegabytes(app.pid);
  });
}

/** The names have æ, ø and å, so that the files' encoding must be found. */
async function bookMegabytes(dataDir: string): Promise<number> {
  storeGames(dataDir, await playedGames(['Åse', 'Bjørn', 'Sæbjørg', 'Per', 'Kari']), GAMES_IN_BOOK);
  return withApp('bondebridge', dataDir, async (app) => {
    await app.withWindow(async (page) => {
      await page.getByRole('button', { name: 'Cabin book' }).click();
      await page.locator('[data-game]').first().waitFor();
      await page.locator('.reading').waitFor({ state: 'detached' });
    });
    return settledMegabytes(app.pid);
  });
}

export async function measure({ repetitions }: Effort): Promise<Figure[]> {
  async function figure(
    key: string,
    title: string,
    megabytes: (dataDir: string) => Promise<number>,
  ): Promise<Figure> {
    const [measured, value] = await interleave(
      Math.ceil(repetitions / REPETITIONS_A_GAME),
      () => withFolder(megabytes),
      () => withFolder((dataDir) => withApp('empty', dataDir, (app) => settledMegabytes(app.pid))),
    );
    return {
      key,
      title,
      unit: 'MB',
      measured,
      floor: { title: 'An empty Electron window', value },
      target: 1.5,
    };
  }
  return [
    await figure('memoryRatio', `All processes, hosting, in round ${ROUND}`, hostingMegabytes),
    await figure(
      'bookMemoryRatio',
      `All processes, with ${GAMES_IN_BOOK} games open in the book`,
      bookMegabytes,
    ),
  ];
}
