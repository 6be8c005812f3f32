import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { TestHost } from '../testing/host';
import { settle, SIZES } from '../e2e/support/layout';
import { Phone, PHONE } from '../e2e/support/phone';
import { chromiumOptions } from '../scripts/machine/chromium';
import { waitMs } from '../shared/protocol';
import { median, type Effort, type Figure } from './figure';
import { traceWhile } from './support/page-trace';

const SLOWDOWN = 4;
const WAITING_MS = 3000;
const PATIENCE_MS = 30_000;
const PLAYABLE = '[data-slot][aria-disabled="false"]';
const LIFTED = '[data-slot][aria-pressed="true"]';
const ON_TABLE = '[data-seat="0"] .spot [data-card]';
/** A played card rises out of the hand at once, and lands on the table when the host has answered. */
const PLAYED = `[data-slot].is-sent, ${ON_TABLE}`;
/** A round takes most of a minute, so it is repeated less often than other measurements. */
const REPETITIONS_PER_ROUND = 3;
/** As quick as the quickest bot that a table can choose, but taking no processor time from the phone. */
const BOT_PACE = { pauseMs: waitMs('bot', 'brisk') };

/** Everything fetched from opening the page until the first hand is shown, headers included. */
async function joinAndCountBytes(host: TestHost, page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const addresses = new Map<string, string>();
  let bytes = 0;
  session.on('Network.requestWillBeSent', ({ requestId, request }) => addresses.set(requestId, request.url));
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (!addresses.get(requestId)?.includes('/courts/')) bytes += encodedDataLength;
  });
  await session.send('Network.enable');

  await page.goto(host.origin);
  const phone = await Phone.join(page, 'Kari');
  for (const other of await host.seat('Ola', 'Ingrid', 'Per', 'Sofie')) other.autoplay(BOT_PACE);
  await host.startGame({ ladder: 'down', hook: 'none' });
  await phone.nextTurn();
  await page.waitForLoadState('networkidle');
  await settle(page);
  await session.detach();
  return bytes;
}

/** From the finger leaving the glass to the end of the first frame that holds `effect`, by the page's clock. */
async function timeTap(page: Page, target: string, effect: string): Promise<number> {
  const probe = await page.evaluateHandle(
    ([pressed = '', shown = '']) => {
      const { x = 0, y = 0 } = document.querySelector(pressed)?.getBoundingClientRect() ?? {};
      const took = new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error(`A tap on ${pressed} did not show ${shown}`)), 10_000);
        let liftedAt = 0;
        addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), { once: true });
        new MutationObserver((_, observer) => {
          if (!document.querySelector(shown)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - liftedAt)));
        }).observe(document.body, { subtree: true, attributes: true, childList: true });
      });
      return { x, y, took };
    },
    [target, effect],
  );
  const { x, y } = await probe.evaluate((each) => ({ x: each.x, y: each.y }));
  await page.touchscreen.tap(x + 24, y + 24);
  return probe.evaluate(({ took }) => took);
}

/** Playwright's locators run long scripts in the page, which would be measured too. */
async function until(page: Page, selector: string): Promise<void> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!(await page.evaluate((wanted) => document.querySelector(wanted) !== null, selector))) {
    if (performance.now() > giveUpAt) throw new Error(`The page never showed ${selector}`);
    await sleep(100);
  }
}

/** Ten cards to five players, from the deal to the scores. Gives the time of each tap. The last card takes none. */
async function playRound(host: TestHost, page: Page): Promise<number[]> {
  await host.manager.send({ type: 'redeal' });
  await sleep(1000);
  const taps = [
    await timeTap(page, '[data-bid-option="2"]', '[data-bid-option][aria-pressed="true"], [data-hold]'),
  ];
  for (let trick = 0; trick < 9; trick++) {
    await until(page, '[data-turn="card"]');
    // A person looks at the trick first.
    await sleep(500);
    const hasChoice = await page.evaluate((cards) => document.querySelectorAll(cards).length > 1, PLAYABLE);
    if (hasChoice) {
      taps.push(await timeTap(page, PLAYABLE, LIFTED));
      await sleep(300);
    }
    taps.push(await timeTap(page, hasChoice ? LIFTED : PLAYABLE, PLAYED));
    await until(page, ON_TABLE);
  }
  await until(page, '[data-hold="round"]');
  return taps;
}

async function framesWhileWaiting(browser: Browser, host: TestHost, page: Page): Promise<number> {
  const display = await browser.newPage({ viewport: SIZES.tv });
  await display.goto(host.displayUrl, { waitUntil: 'networkidle' });
  await until(display, 'main h1');
  await Promise.all([settle(page), settle(display)]);
  await sleep(WAITING_MS);
  const { frames } = await traceWhile(browser, page, () => sleep(WAITING_MS));
  await display.close();
  return frames;
}

export async function measure({ repetitions }: Effort): Promise<Figure[]> {
  const host = await TestHost.start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ ...PHONE, locale: 'nb-NO' });
    const bytes = await joinAndCountBytes(host, page);
    await host.configure({ pace: 'brisk' });
    const idleFrames = await framesWhileWaiting(browser, host, page);

    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const slowestTaps: number[] = [];
    const longestTasks: number[] = [];
    for (let round = 0; round < repetitions / REPETITIONS_PER_ROUND; round++) {
      if (round > 0) {
        await host.manager.send({ type: 'end-game' });
        await host.manager.send({ type: 'to-lobby' });
        await host.startGame({ ladder: 'down', hook: 'none' });
        await until(page, '[data-turn="bid"]');
      }
      const { longestTaskMs, frames } = await traceWhile(browser, page, async () => {
        slowestTaps.push(Math.max(...(await playRound(host, page))));
      });
      if (frames === 0) throw new Error('The trace shows no frames even while cards fly');
      longestTasks.push(longestTaskMs);
    }

    const ofRound = `of a ten-card round, CPU slowed ${SLOWDOWN} times, median of ${slowestTaps.length} rounds`;
    return [
      {
        key: 'phoneLoadKb',
        title: 'On the wire up to the first hand, with the font, without the court figures',
        unit: 'kB',
        measured: bytes / 1000,
        target: 200,
      },
      {
        key: 'tapMs',
        title: `From a tap to its effect: the slowest ${ofRound}`,
        unit: 'ms',
        measured: median(slowestTaps),
        target: 100,
      },
      {
        key: 'longestTaskMs',
        title: `The longest task ${ofRound}`,
        unit: 'ms',
        measured: median(longestTasks),
        target: 50,
      },
      {
        key: 'waitingFrames',
        title: `Drawn by a waiting hand and display in ${WAITING_MS / 1000} s`,
        unit: 'frames',
        measured: idleFrames,
        target: 0,
      },
    ];
  } finally {
    await browser.close();
    await host.stop();
  }
}
