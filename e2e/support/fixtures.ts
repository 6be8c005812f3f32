import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { TestHost } from '../../testing/host';
import { ServedGame } from '../../testing/served-game';
import type { Staging } from '../../testing/stage';

interface Fixtures {
  /** The built command, with a real clock and real shuffles. */
  host: TestHost;
  /** A seeded game that can be stopped at any checkpoint. */
  stage: (staging: Staging) => Promise<ServedGame>;
  /** Opens an address on a device of its own, with its own storage. An error in the page fails the test. */
  device: (url: string, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  host: async ({}, use) => {
    const host = await TestHost.start();
    await use(host);
    await host.stop();
  },
  stage: async ({}, use) => {
    const games: ServedGame[] = [];
    await use(async (staging) => {
      games.push(await ServedGame.start(staging));
      return games.at(-1)!;
    });
    for (const game of games) await game.stop();
  },
  device: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
