import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { logOf, sitDown } from '../../e2e/support/desktop';
import { APP_ENV, debuggerUrl } from '../../e2e/support/desktop-app';
import type { TableTarget } from '../../shared/protocol/bridge';
import { Client } from '../../testing/client';
import { requestsToStart } from '../../testing/player';
import { isRoot } from '../machine/programs';
import type { CommandLine } from '../machine/run';

/** An Electron app that is driven over the DevTools protocol, since a packaged one refuses `--inspect`. */
export interface AppProcess {
  readonly pid: number;
  /** In milliseconds since 1970, as a page's `performance.timeOrigin` is. */
  readonly launchedAt: number;
  /** Attaches to the first window for as long as `use` runs, so that the debugger costs nothing otherwise. */
  withWindow<Result>(use: (page: Page) => Promise<Result>): Promise<Result>;
  /** Ends the app and its helper processes at once. */
  kill(): Promise<void>;
}

/** `systemLanguage` is Linux's own setting, such as `nn_NO`. Without it, the app is told to speak English. */
export async function launchApp(
  [program, ...args]: CommandLine,
  dataDir: string,
  systemLanguage?: string,
): Promise<AppProcess> {
  const switches = [
    `--user-data-dir=${dataDir}`,
    '--remote-debugging-port=0',
    ...(systemLanguage ? [] : ['--lang=en-GB']),
  ];
  const launchedAt = performance.timeOrigin + performance.now();
  const child = spawn(program, [...args, ...switches, ...(isRoot() ? ['--no-sandbox'] : [])], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...APP_ENV, ...(systemLanguage && { LANGUAGE: systemLanguage }), ELECTRON_RUN_AS_NODE: undefined },
  });
  // The helpers share the error stream, so it closes only when the last of them is gone.
  const closed = once(child, 'close');
  const endpoint = (await debuggerUrl(child)).href;

  return {
    pid: child.pid ?? 0,
    launchedAt,
    async withWindow(use) {
      const browser = await chromium.connectOverCDP(endpoint);
      try {
        const [context] = browser.contexts();
        if (!context) throw new Error('The app has no session');
        return await use(context.pages()[0] ?? (await context.waitForEvent('page')));
      } finally {
        await browser.close();
      }
    },
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

/** Presses a button of the app's home screen that opens a table, and tells how to manage that table. */
export async function hostFromHome(page: Page, button = /Host a table/): Promise<TableTarget> {
  await page.getByRole('button', { name: button }).click({ timeout: 60_000 });
  await expect(page.locator('main.home')).toBeHidden({ timeout: 60_000 });
  const target = await page.evaluate(async () => (await window.bondebridge?.state())?.target);
  if (!target) throw new Error('The app opened no table');
  return target;
}

/** Hosts a short game against two bots, and plays it by clicks in the window. Throws if anything goes wrong. */
export async function playWholeGame(page: Page, dataDir: string): Promise<void> {
  const { origin, secret } = await hostFromHome(page);
  expect((await fetch(origin)).status, 'the page for phones').toBe(200);
  const player = await sitDown(page, 'Kari');
  const manager = await Client.open(origin, { secret });
  try {
    await manager.until(({ players }) => players.length === 1);
    for (const level of ['easy', 'expert'] as const) await manager.send({ type: 'add-bot', level });
    await manager.send({ type: 'configure', pace: 'instant' });
    for (const request of requestsToStart(manager.snapshot, { peak: 3 })) await manager.send(request);
    await player.playGame();
    const { game } = await manager.until(({ table }) => table.stage === 'finished');
    expect(game?.results).toHaveLength(6);
  } finally {
    manager.close();
  }
  expect(readdirSync(join(dataDir, 'games'))).toHaveLength(1);
  // A bot whose thread cannot start from the archive would play on by rule of thumb, and say so only here.
  expect(logOf(dataDir)).toContain('Hosting at');
  expect(logOf(dataDir)).not.toMatch(/failed|Unexpected/);
}
