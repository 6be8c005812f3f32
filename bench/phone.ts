import type { Browser, Page } from '@playwright/test';
import type { TestHost } from '../testing/host';
import { median, type Effort, type Figure } from './figure';
import { newDevice, slowDown, SLOWDOWN, touch, withColdTable } from './support/devices';
import { playFirstRound, sitDown, type Tap } from './support/first-round';
import { longestTaskMs, traceWhile } from './support/page-trace';

/** A round takes most of a minute, so it is repeated less often than other measurements. */
const REPETITIONS_A_ROUND = 9;

interface Round {
  readonly tapMs: number;
  readonly taskMs: number;
}

/** From the finger leaving the glass to the end of the first frame that holds the effect, by the page's clock. */
async function timeTap(page: Page, { target, effect }: Tap): Promise<number> {
  const probe = await page.evaluateHandle((shown) => {
    const took = new Promise<number>((resolve) => {
      let liftedAt = 0;
      // Before the page's own listener, which may change the page at once.
      addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), { once: true, capture: true });
      new MutationObserver((_, observer) => {
        if (!liftedAt || !document.querySelector(shown)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - liftedAt)));
      }).observe(document.body, { subtree: true, attributes: true, childList: true });
    });
    return { took };
  }, effect);
  await touch(page, target);
  return probe.evaluate(({ took }) => took);
}

async function coldRound(host: TestHost, browser: Browser): Promise<Round> {
  const page = await newDevice(browser, 'phone');
  await sitDown(host, page);
  await slowDown(page);
  const taps: number[] = [];
  const trace = await traceWhile(browser, async () => {
    await playFirstRound(host, page, async (tap) => void taps.push(await timeTap(page, tap)));
    await page.evaluate(() => void performance.mark('phone'));
  });
  return { tapMs: Math.max(...taps), taskMs: longestTaskMs(trace, 'phone') };
}

export async function measure({ repetitions }: Effort): Promise<Figure[]> {
  const rounds: Round[] = [];
  while (rounds.length * REPETITIONS_A_ROUND < repetitions) rounds.push(await withColdTable(coldRound));
  const ofRound = `in a cold page's first round, of ten cards, slowed ${SLOWDOWN} times`;
  return [
    {
      key: 'tapMs',
      title: `The slowest tap until it shows, ${ofRound}`,
      unit: 'ms',
      measured: median(rounds.map(({ tapMs }) => tapMs)),
      target: 100,
    },
    {
      key: 'longestTaskMs',
      title: `The longest task ${ofRound}`,
      unit: 'ms',
      measured: median(rounds.map(({ taskMs }) => taskMs)),
      target: 50,
    },
  ];
}
