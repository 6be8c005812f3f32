import { launch, type Page } from 'puppeteer-core';
import { findProgram } from '../scripts/machine/programs';
import { lacks } from '../scripts/testing/needs';
import { expect, test as base } from './support/fixtures';
import { TestHost } from '../testing/host';
import { SIZES } from './support/layout';

const FIREFOX = findProgram('firefox-esr', 'firefox') ?? 'firefox-esr';

const test = base.extend<{ firefox: Page }>({
  host: async ({}, use) => {
    const host = await TestHost.start({ bind: '10.77.0.1' });
    await use(host);
    await host.stop();
  },
  firefox: async ({}, use) => {
    const browser = await launch({
      browser: 'firefox',
      executablePath: FIREFOX,
      defaultViewport: SIZES.phone,
      timeout: 120_000,
    });
    await use(await browser.newPage());
    await browser.close();
  },
});

test.skip(() => lacks('lan', { program: FIREFOX }));

test('a whole game is played in Firefox, on plain http at the LAN address @long', async ({
  host,
  firefox,
}) => {
  const errors: unknown[] = [];
  firefox.on('pageerror', (error) => errors.push(error));
  // Near the corner, since other cards may cover the rest.
  const tap = async (selector: string) =>
    (await firefox.waitForSelector(selector))!.click({ offset: { x: 20, y: 24 } });

  await firefox.goto(host.origin);
  await (await firefox.waitForSelector('main form input'))!.type('Kari');
  await tap('main form [type="submit"]');
  await host.manager.until(({ players }) => players.length === 1);
  for (const other of await host.seat('Ola', 'Ingrid')) other.autoplay();
  await host.startGame({ peak: 4 });

  let cardsPlayed = 0;
  for (let answered = ''; ;) {
    const screen = await firefox.waitForSelector(
      `.result-screen, [data-turn]:not([data-prompt="${answered}"])`,
    );
    const { turn, prompt } = await screen!.evaluate((element) => ({ ...(element as HTMLElement).dataset }));
    if (!prompt) break;
    answered = prompt;
    if (turn === 'card') {
      const playable = '[data-slot][aria-disabled="false"]';
      const hasChoice = (await firefox.$$(playable)).length > 1;
      await tap(playable);
      if (hasChoice) await tap('[data-slot][aria-pressed="true"]');
      cardsPlayed += 1;
    } else await tap('[data-bid-option][aria-disabled="false"]');
  }

  const { game } = await host.manager.until(({ table }) => table.stage === 'finished');
  // A round's last card plays itself, unless it is the only one.
  expect(cardsPlayed).toBe(game!.results.reduce((sum, { cards }) => sum + Math.max(1, cards - 1), 0));
  const winner = await firefox.waitForSelector('[data-place="1"] .podium-block');
  const shown = await winner!.evaluate(({ textContent }) => textContent);
  expect(shown).toContain(`${Math.abs(Math.max(...game!.totals))} point`);
  await firefox.screenshot({ path: test.info().outputPath('result.png') });
  expect(errors).toEqual([]);
});
