import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { settle } from '../e2e/support/layout';
import { Phone } from '../e2e/support/phone';
import { at, sum } from '../shared/engine';
import type { TestHost } from '../testing/host';
import type { Figure } from './figure';
import { newDevice, open, until, withColdTable } from './support/devices';
import { OTHERS, TEN_CARDS_FIRST } from './support/first-round';
import { named, traceWhile } from './support/page-trace';
import { doing } from './support/progress';

const SETTLING_MS = 1500;
const WAITING_MS = 3000;

async function framesInEachWait(host: TestHost, browser: Browser): Promise<Record<string, number>> {
  const tv = await open(await newDevice(browser, 'tv'), host.displayUrl);
  const phone = await Phone.join(await open(await newDevice(browser, 'phone'), host.origin), 'Kari');
  const framesWhile = async (act: () => Promise<void>): Promise<number> =>
    named(await traceWhile(browser, act), 'DrawFrame').length;
  const framesInWait = async (): Promise<number> => {
    doing('waiting for the pages to stand still');
    await Promise.all([settle(phone.page), settle(tv)]);
    await sleep(SETTLING_MS);
    return framesWhile(() => sleep(WAITING_MS));
  };

  const others = await host.seat(...OTHERS);
  await host.configure({ pace: 'brisk' });
  const lobby = await framesInWait();

  const dealing = await framesWhile(async () => {
    await host.startGame(TEN_CARDS_FIRST);
    await until(phone.page, '[data-turn="bid"]');
    await settle(tv);
  });
  if (dealing === 0) throw new Error('The trace shows no frames even while cards fly');
  const bid = await framesInWait();

  doing('playing the first card');
  await Promise.all([phone.bid(), ...others.map((other) => other.bid(0))]);
  await phone.move();
  await at(others, 0).move();
  return { 'the lobby': lobby, 'a bid': bid, 'a card': await framesInWait() };
}

export async function measure(): Promise<Figure[]> {
  const waits = Object.entries(await withColdTable(framesInEachWait));
  const counts = waits.map(([wait, frames]) => `${frames} at ${wait}`);
  return [
    {
      key: 'waitingFrames',
      title: `Drawn by a hand and a display in ${WAITING_MS / 1000} s of waiting: ${counts.join(', ')}`,
      unit: 'frames',
      measured: sum(waits.map(([, frames]) => frames)),
      target: 0,
    },
  ];
}
