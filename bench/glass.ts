import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { at } from '../shared/engine';
import type { TestHost } from '../testing/host';
import { median, type Figure } from './figure';
import { newDevice, open, slowDown, SLOWDOWN, touch, withColdTable } from './support/devices';
import { CARDS_TAPPED, ON_TABLE, playFirstRound, sitDown } from './support/first-round';
import { drawnAt, named, traceWhile, type TraceEvent } from './support/page-trace';

/** Not a whole number of frames, so that the baseline's touches fall at different points of a frame. */
const BARE_PAUSE_MS = 305;

/** Leaves two marks in the trace: when the finger met the phone, and when the TV's page came to hold `shown`. */
async function markedTouch(phone: Page, target: string, tv: Page, shown: string): Promise<void> {
  await phone.evaluate(() =>
    addEventListener(
      'pointerdown',
      ({ timeStamp }) => performance.mark('touched', { startTime: timeStamp }),
      {
        once: true,
      },
    ),
  );
  const probe = await tv.evaluateHandle((wanted) => {
    if (document.querySelector(wanted)) throw new Error(`The TV holds ${wanted} before the touch`);
    const seen = new Promise<void>((resolve) =>
      new MutationObserver((_, observer) => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        performance.mark('shown');
        resolve();
      }).observe(document.body, { subtree: true, attributes: true, childList: true }),
    );
    return { seen };
  }, shown);
  await touch(phone, target);
  await probe.evaluate(({ seen }) => seen);
}

function medianMs(trace: readonly TraceEvent[]): number {
  const [touches, shown] = [named(trace, 'touched'), named(trace, 'shown')];
  if (touches.length !== CARDS_TAPPED) throw new Error(`The trace holds ${touches.length} touches`);
  return median(touches.map(({ ts }, card) => (drawnAt(trace, at(shown, card)) - ts) / 1000));
}

async function tableMs(host: TestHost, browser: Browser): Promise<number> {
  const tv = await open(await newDevice(browser, 'tv'), host.displayUrl);
  const phone = await newDevice(browser, 'phone');
  await sitDown(host, phone);
  await slowDown(phone, tv);
  const trace = await traceWhile(browser, () =>
    playFirstRound(host, phone, ({ does, target }) =>
      does === 'play' ? markedTouch(phone, target, tv, ON_TABLE) : touch(phone, target),
    ),
  );
  return medianMs(trace);
}

async function bareMs({ dataDir }: TestHost, browser: Browser): Promise<number> {
  const script = new URL('support/bare-pages.js', import.meta.url);
  const server = fork(script, [join(dataDir, 'bare.jsonl')], { execArgv: [] });
  try {
    const address = `http://127.0.0.1:${(await once(server, 'message'))[0]}`;
    const tv = await open(await newDevice(browser, 'tv'), address);
    const phone = await open(await newDevice(browser, 'phone'), address);
    await slowDown(phone, tv);
    const trace = await traceWhile(browser, async () => {
      for (let move = 1; move <= CARDS_TAPPED; move++) {
        await markedTouch(phone, '#card', tv, `[data-moves="${move}"]`);
        await sleep(BARE_PAUSE_MS);
      }
    });
    return medianMs(trace);
  } finally {
    server.disconnect();
  }
}

export async function measure(): Promise<Figure[]> {
  const value = await withColdTable(bareMs);
  return [
    {
      key: 'glassRatio',
      title: `From a touch to the TV's first frame with the card, both slowed ${SLOWDOWN} times, median of ${CARDS_TAPPED}`,
      unit: 'ms',
      measured: await withColdTable(tableMs),
      floor: { title: 'Two bare pages over bare ws with fdatasync', value },
      target: 2,
    },
  ];
}
