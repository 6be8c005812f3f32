import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect, type Page } from '@playwright/test';
import { APP_ENV, debuggerUrl } from '../../e2e/support/desktop-app';
import type { TableTarget } from '../../shared/protocol/bridge';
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

export async function launchApp([program, ...args]: CommandLine, dataDir: string): Promise<AppProcess> {
  const switches = [`--user-data-dir=${dataDir}`, '--remote-debugging-port=0', '--lang=en-GB'];
  const launchedAt = performance.timeOrigin + performance.now();
  const child = spawn(program, [...args, ...switches, ...(isRoot() ? ['--no-sandbox'] : [])], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...APP_ENV, ELECTRON_RUN_AS_NODE: undefined },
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
