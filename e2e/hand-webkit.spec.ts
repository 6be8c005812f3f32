import { lacks } from '../scripts/testing/needs.ts';
import { expect, test as base } from './support/fixtures';
import { TestHost } from '../testing/host';
import { WebKit } from './support/webkit';

const test = base.extend<{ webkit: WebKit }>({
  host: async ({}, use) => {
    const host = await TestHost.start({ bind: '10.77.0.1' });
    await use(host);
    await host.stop();
  },
  webkit: async ({}, use) => {
    const webkit = await WebKit.start();
    await use(webkit);
    await webkit.stop();
  },
});

test.skip(() => lacks('lan', 'display', { program: 'WebKitWebDriver' }));

test('a round is played in WebKit, on plain http at the LAN address @long', async ({ host, webkit }) => {
  const count = (selector: string) => webkit.read<number>(`document.querySelectorAll('${selector}').length`);
  await webkit.open(host.origin);
  expect(await webkit.read('isSecureContext')).toBe(false);
  await webkit.type('main form input', 'Kari');
  await webkit.click('main form [type="submit"]');
  await host.manager.until(({ players }) => players.length === 1);
  for (const other of await host.seat('Ola', 'Ingrid')) other.autoplay();
  await host.configure({ pace: 'brisk' });
  await host.startGame({ ladder: 'down', peak: 4, hook: 'none' });

  await webkit.click('[data-bid-option="2"]');
  const playable = '[data-turn] .hand-cards:not(.has-gap) [aria-disabled="false"]';
  const isStill = () =>
    webkit.read('document.getAnimations().every(({ playState }) => playState !== "running")');
  // The last card plays itself.
  for (let left = 4; left > 1; left--) {
    await expect.poll(() => count(playable), { timeout: 30_000 }).toBeGreaterThan(0);
    await expect.poll(isStill).toBe(true);
    if (left === 4) await webkit.drag(playable, '.round-table');
    else {
      const hasChoice = (await count(playable)) > 1;
      await webkit.click(playable);
      if (hasChoice) await webkit.click('[data-slot][aria-pressed="true"]');
    }
    await expect.poll(() => count('[data-slot]')).toBeLessThan(left);
    expect(await webkit.read('document.documentElement.scrollHeight <= innerHeight')).toBe(true);
  }

  const { game } = await host.manager.until((snapshot) => snapshot.game!.results.length === 1);
  await expect
    .poll(() => webkit.read('document.querySelector(\'[role="log"]\').textContent'))
    .toMatch(new RegExp(`You (made your bid of 2|bid 2 and took \\d)\\. Points: ${game!.totals[0]},`));

  await host.manager.until(({ game: next }) => next!.round!.cards === 3);
  await webkit.open(host.origin);
  await expect.poll(() => count('[data-slot]')).toBe(3);
});
