import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { Phone } from '../../e2e/support/phone';
import { waitMs } from '../../shared/protocol';
import type { TestHost } from '../../testing/host';
import { open, until } from './devices';
import { doing } from './progress';

export const OTHERS = ['Ola', 'Ingrid', 'Per', 'Sofie'];
/** Five players begin with ten cards. */
export const TEN_CARDS_FIRST = { ladder: 'down', hook: 'none' } as const;
/** The last card plays itself. */
export const CARDS_TAPPED = 9;

const PLAYABLE = '[data-slot][aria-disabled="false"]';
const LIFTED = '[data-slot][aria-pressed="true"]';
export const ON_TABLE = '[data-seat="0"] .spot [data-card]';
/** As quick as the quickest bot that a table can choose, but taking no processor time from the pages. */
const BOT_PACE = { pauseMs: waitMs('bot', 'brisk') };

export interface Tap {
  readonly does: 'bid' | 'lift' | 'play';
  readonly target: string;
  /** What the phone then shows. */
  readonly effect: string;
}

/** The page takes the first seat at a brisk table of five. */
export async function sitDown(host: TestHost, page: Page): Promise<void> {
  await open(page, host.origin);
  doing('taking a seat');
  await Phone.join(page, 'Kari');
  for (const other of await host.seat(...OTHERS)) other.autoplay(BOT_PACE);
  await host.configure({ pace: 'brisk' });
  // Nobody starts a game in the second that the last one sits down.
  await sleep(1000);
}

/** From the start of the game until its first round has been scored. The pauses are a person's, who looks first. */
export async function playFirstRound(
  host: TestHost,
  page: Page,
  tap: (tap: Tap) => Promise<void>,
): Promise<void> {
  await host.startGame(TEN_CARDS_FIRST);
  await until(page, '[data-turn="bid"]');
  await sleep(1000);
  await tap({
    does: 'bid',
    target: '[data-bid-option="2"]',
    effect: '[data-bid-option][aria-pressed="true"], [data-hold]',
  });
  for (let trick = 0; trick < CARDS_TAPPED; trick++) {
    await until(page, '[data-turn="card"]');
    await sleep(500);
    const hasChoice = await page.evaluate((cards) => document.querySelectorAll(cards).length > 1, PLAYABLE);
    if (hasChoice) {
      await tap({ does: 'lift', target: PLAYABLE, effect: LIFTED });
      await sleep(300);
    }
    await tap({ does: 'play', target: hasChoice ? LIFTED : PLAYABLE, effect: ON_TABLE });
    await until(page, ON_TABLE);
  }
  await until(page, '[data-hold="round"]');
  await sleep(500);
}
