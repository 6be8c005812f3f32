import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { TestHost } from './host';

interface Fixtures {
  host: TestHost;
  /** Opens an address on a device of its own, with its own storage. An error in the page fails the test. */
  device: (url: string, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  host: async ({}, use) => {
    const host = await TestHost.start();
    await use(host);
    await host.stop();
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
