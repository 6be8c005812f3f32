import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Client } from '../testing/client';
import { TestHost } from '../testing/host';
import { Phone, PHONE } from '../e2e/support/phone';
import { chromiumOptions } from '../scripts/machine/chromium';
import type { Effort, Figure } from './figure';
import { doing } from './support/progress';

export const needs = ['lan', { program: 'nft' }] as const;

/** The outages end at different moments of the phone's retrying, and of TCP's own back-off. */
const LONGEST_EXTRA_MS = 8000;
const REPETITIONS_AN_OUTAGE = 3;

function nft(script: string): void {
  execFileSync('nft', ['--file', '-'], { input: script });
}

/** Drops the phone's packets without a word, as being out of range does. The browser is told nothing. */
function cutOff(address: string): void {
  nft(`table ip outage { chain input { type filter hook input priority 0; ip daddr ${address} drop; }; }`);
}

function restore(): void {
  nft('add table ip outage; delete table ip outage');
}

export async function measure({ repetitions }: Effort): Promise<Figure[]> {
  const host = await TestHost.start({ bind: '0.0.0.0' });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const { hostname, port } = new URL(host.origin);
    const page = await browser.newPage(PHONE);
    await page.goto(host.origin);
    const phone = await Phone.join(page, 'Kari');
    await host.manager.send({ type: 'add-bot', level: 'easy' });
    await host.startGame();
    await phone.nextTurn();

    // On loopback, which the outage spares.
    const manager = await Client.open(`http://127.0.0.1:${port}`, { secret: host.secret });
    const times = [];
    const outages = Math.ceil(repetitions / REPETITIONS_AN_OUTAGE);
    for (let outage = 0; outage < outages; outage++) {
      doing('waiting for the host to miss the phone');
      cutOff(hostname);
      await manager.until(({ players }) => players[0]?.away);
      // A new deal, which the phone can only show once it is back in its seat.
      const oldPrompt = await phone.screen.getAttribute('data-prompt');
      await manager.send({ type: 'redeal' });
      await sleep((LONGEST_EXTRA_MS * outage) / outages);

      doing('waiting for the phone to come back');
      const restoredAt = performance.now();
      restore();
      await page.waitForFunction(
        (old) =>
          document
            .querySelector<HTMLElement>('.hand-screen[data-prompt]')
            ?.matches(`:not([data-prompt="${old}"])`),
        oldPrompt,
      );
      times.push(performance.now() - restoredAt);
    }
    const title = `From having a network until the phone shows its new hand, slowest of ${outages}`;
    return [{ key: 'reconnectMs', title, unit: 'ms', measured: Math.max(...times), target: 2000 }];
  } finally {
    restore();
    await browser.close();
    await host.stop();
  }
}
