import { setTimeout as sleep } from 'node:timers/promises';
import { findElectron } from '../../scripts/machine/electron';
import { fromRoot } from '../../scripts/machine/paths';
import { launchApp, type AppProcess } from '../../scripts/testing/app-process';
import { at } from '../../shared/engine';
import { median } from '../figure';
import { doing } from './progress';

const APPS = { bondebridge: fromRoot(), empty: fromRoot('bench/support/empty-app') } as const;
export type AppName = keyof typeof APPS;

/** Attaching any sooner could slow the start that is being timed. */
const UNDISTURBED_MS = 2000;

export async function withApp<Result>(
  name: AppName,
  dataDir: string,
  use: (app: AppProcess) => Promise<Result>,
): Promise<Result> {
  doing(`starting the app ${name} on ${dataDir}`);
  const app = await launchApp([findElectron() ?? 'electron', APPS[name]], dataDir);
  try {
    await sleep(UNDISTURBED_MS);
    return await use(app);
  } finally {
    await app.kill();
  }
}

/** From launch until the window has painted and, in the app, the home screen says that its buttons work. */
export function startMs(name: AppName, dataDir: string): Promise<number> {
  const marks = ['first-contentful-paint', ...(name === 'bondebridge' ? ['home-usable'] : [])];
  return withApp(name, dataDir, (app) =>
    app.withWindow(async (page) => {
      const usableAt = await page.waitForFunction((marks) => {
        const times = marks.map((mark) => performance.getEntriesByName(mark)[0]?.startTime ?? NaN);
        return performance.timeOrigin + Math.max(...times);
      }, marks);
      return (await usableAt.jsonValue()) - app.launchedAt;
    }),
  );
}

/** The medians of two measurements that take turns, and take turns going first. */
export async function interleave(
  repetitions: number,
  ...pair: [() => Promise<number>, () => Promise<number>]
): Promise<[number, number]> {
  const samples: [number[], number[]] = [[], []];
  for (let turn = 0; turn < repetitions; turn++) {
    for (const side of turn % 2 ? [1, 0] : [0, 1]) at(samples, side).push(await at(pair, side)());
  }
  return [median(samples[0]), median(samples[1])];
}
