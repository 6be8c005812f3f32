import type { Page, ViewportSize } from '@playwright/test';
import enLobby from '../shared/locales/en/lobby';
import nbLobby from '../shared/locales/nb/lobby';
import { completeRules, range } from '../shared/engine';
import { expect, test } from './support/fixtures';
import type { TestHost } from '../testing/host';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';

/** Every control of the picker shows, and every summary is at its longest. */
const EVERY_RULE = completeRules({
  hands: range(34).map((round) => 17 - (round % 2) * 7),
  decks: 2,
  nextDealer: 'worst-miss',
  forehead: true,
  trumpOrder: ['S', 'H', 'D', 'C', null],
  noTrumpUpTo: 2,
  hook: 'dealer',
  hookOneCard: false,
  firstLead: 'highest-bid',
  scoring: {
    miss: 'doubling',
    penalty: 100,
    streakPenalty: true,
    runs: [
      { of: 'hits', length: 34, points: 100 },
      { of: 'misses', length: 34, points: -100 },
    ],
    secondWarning: 100,
  },
});

test('the picker is sound and accessible on a phone @long', async ({ host, device }) => {
  const page = await device(host.manageUrl, { viewport: SIZES.phone });
  await page.getByRole('button', { name: enLobby.game.changeRules }).click();
  await page.locator('.rules-picker summary').click();
  await expectSoundLayout(page);
  await expectAccessible(page);
});

async function walkTheRules(
  host: TestHost,
  page: Page,
  lobby: typeof enLobby,
  sizes: readonly ViewportSize[],
) {
  async function expectSound(): Promise<void> {
    for (const size of sizes) {
      await page.setViewportSize(size);
      await expectSoundLayout(page);
    }
    await expectAccessible(page);
  }

  const rules = EVERY_RULE;
  await host.seat('Kari', 'Ola');
  await host.manager.send({ type: 'set-rules', rules });
  await host.manager.send({ type: 'save-house-rules', name: 'W'.repeat(40), rules });
  await page.getByRole('button', { name: lobby.game.changeRules }).click();
  await page.locator('.rules-picker summary').click();
  await expectSound();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: lobby.game.howToPlay }).click();
  const parts = page.locator('.rules-page').getByRole('radio');
  await expect(parts).toHaveCount(5);
  for (const part of await parts.all()) {
    await part.click();
    await expectSound();
  }
}

test('the picker and the rules page fit the smallest phone @long', async ({ host, device }) => {
  await walkTheRules(host, await device(host.manageUrl, { locale: 'nb-NO' }), nbLobby, [SIZES.smallPhone]);
});

test('the picker and the rules page fit every screen @long', async ({ host, device }) => {
  await walkTheRules(host, await device(host.manageUrl), enLobby, Object.values(SIZES));
});

test('the picker and the rules page take text at 200% @long', async ({ host, device }) => {
  const page = await device(host.manageUrl, { locale: 'nb-NO' });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await walkTheRules(host, page, nbLobby, [SIZES.phone]);
});

test('the longest rules and their name fit the display @long', async ({ host, device }) => {
  await host.configure({ mode: 'pad' });
  for (const name of AWKWARD_NAMES) await host.manager.send({ type: 'add-player', name });
  await host.manager.send({ type: 'set-rules', rules: EVERY_RULE });
  await host.manager.send({ type: 'save-house-rules', name: 'W'.repeat(40), rules: EVERY_RULE });
  const page = await device(host.displayUrl, { locale: 'nb-NO' });
  await expect(page.locator('.rules-summary')).toContainText('regler til');
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expectSoundLayout(page);
  }
});
