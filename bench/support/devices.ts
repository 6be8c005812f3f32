import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { SIZES } from '../../e2e/support/layout';
import { PHONE } from '../../e2e/support/phone';
import { chromiumOptions } from '../../scripts/machine/chromium';
import { TestHost } from '../../testing/host';
import { doing } from './progress';

export const SLOWDOWN = 4;

const DEVICES = { phone: PHONE, tv: { viewport: SIZES.tv } } as const;

/** A new host and a new browser, so that nothing is cached or compiled. */
export async function withColdTable<Result>(
  use: (host: TestHost, browser: Browser) => Promise<Result>,
): Promise<Result> {
  doing('starting the host and the browser');
  const host = await TestHost.start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    return await use(host, browser);
  } finally {
    await browser.close();
    await host.stop();
  }
}

export function newDevice(browser: Browser, device: keyof typeof DEVICES): Promise<Page> {
  return browser.newPage({ ...DEVICES[device], locale: 'nb-NO' });
}

export async function open(page: Page, address: string): Promise<Page> {
  doing(`opening ${address}`);
  await page.goto(address, { waitUntil: 'networkidle' });
  return page;
}

export async function slowDown(...pages: Page[]): Promise<void> {
  for (const page of pages) {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  }
}

/** Playwright's locators run long scripts in the page, which would be measured too. */
export async function until(page: Page, selector: string): Promise<void> {
  doing(`waiting for ${selector}`);
  while (!(await page.evaluate((wanted) => document.querySelector(wanted) !== null, selector)))
    await sleep(100);
}

/** Near its upper left corner, since other cards may cover the rest of a card. */
export async function touch(page: Page, selector: string): Promise<void> {
  doing(`touching ${selector}`);
  const { x, y } = await page.evaluate((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    if (!box) throw new Error(`There is no ${wanted}`);
    return { x: box.x, y: box.y };
  }, selector);
  await page.touchscreen.tap(x + 24, y + 24);
}
