import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, JSHandle, Page } from '@playwright/test';
import { waitMs, type Snapshot } from '../shared/protocol';
import type { TestHost } from '../testing/host';
import type { Figure } from './figure';
import { newDevice, open, slowDown, SLOWDOWN, until, withColdTable } from './support/devices';
import { OTHERS, TEN_CARDS_FIRST } from './support/first-round';
import { doing } from './support/progress';

const LATE_MS = 33;
/** The longest that anything moves after it has been shown. */
const MOVING_MS = 2500;

interface Recording {
  readonly gaps: number[];
  isOn: boolean;
}

/** The time between frames. A still picture cannot be late, so only frames in which something moves are counted. */
function record(tv: Page, during: string): Promise<JSHandle<Recording>> {
  return tv.evaluateHandle((shown) => {
    const recording: Recording = { gaps: [], isOn: true };
    void (async () => {
      for (let before = await new Promise(requestAnimationFrame), wasMoving = false; recording.isOn;) {
        const now = await new Promise(requestAnimationFrame);
        const isMoving = document.querySelector(shown) !== null && document.getAnimations().length > 0;
        if (isMoving || wasMoving) recording.gaps.push(now - before);
        [before, wasMoving] = [now, isMoving];
      }
    })();
    return recording;
  }, during);
}

async function gapsDuring(tv: Page, shown: string, act: () => Promise<unknown>): Promise<number[]> {
  const recording = await record(tv, shown);
  await act();
  const gaps = await recording.evaluate((each) => {
    each.isOn = false;
    return each.gaps;
  });
  if (gaps.length === 0) throw new Error(`Nothing moved in ${shown}`);
  return gaps;
}

/** The round is hurried through, but for its last trick. */
function isToPlay({ game, table }: Snapshot): boolean {
  return game?.round?.index === 0 && (game.round.hand.length > 1 || table.pace === 'normal');
}

async function firstRound(host: TestHost, browser: Browser): Promise<Record<string, number[]>> {
  const { manager } = host;
  const tv = await open(await newDevice(browser, 'tv'), host.displayUrl);
  const players = await host.seat('Kari', ...OTHERS);
  await host.configure({ pace: 'normal' });
  await sleep(MOVING_MS);
  await slowDown(tv);

  doing('dealing');
  const deal = await gapsDuring(tv, '[data-scene="bidding"]', async () => {
    await host.startGame(TEN_CARDS_FIRST);
    await sleep(MOVING_MS);
  });

  doing('showing the bids');
  const reveal = await gapsDuring(tv, '[data-scene="count"], [data-scene="reveal"]', async () => {
    for (const player of players) await player.move();
    await manager.until(({ game, hold }) => game?.round?.phase === 'playing' && !hold);
  });

  doing('playing the round');
  await host.configure({ pace: 'instant' });
  for (const player of players) player.autoplay({ when: isToPlay });
  await manager.until(({ game }) => game?.round?.handSizes.every((size) => size === 1));
  // The slowed TV catches up first: one trick is left.
  await until(tv, '[data-tricks-left="1"]');
  await host.configure({ pace: 'normal' });
  await until(tv, '[data-scene="score"]');

  doing('showing the standings');
  const standings = await gapsDuring(tv, '.standings-stage', () => sleep(waitMs('round', 'normal') - 500));
  return { deal, reveal, standings };
}

const late = (gaps: readonly number[]): number => gaps.filter((gap) => gap > LATE_MS).length;

export async function measure(): Promise<Figure[]> {
  const parts = Object.entries(await withColdTable(firstRound));
  const all = parts.flatMap(([, gaps]) => gaps);
  const counts = parts.map(([part, gaps]) => `${late(gaps)} of ${gaps.length} in the ${part}`);
  return [
    {
      key: 'lateFramesPercent',
      title: `Late on a TV that is slowed ${SLOWDOWN} times: ${counts.join(', ')}`,
      unit: '%',
      measured: (100 * late(all)) / all.length,
      target: 5,
    },
  ];
}
