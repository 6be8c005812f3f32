import type { Page, ViewportSize } from '@playwright/test';
import en from '../shared/locales/en/pad';
import nb from '../shared/locales/nb/pad';
import { range } from '../shared/engine';
import { expect, test } from './support/fixtures';
import type { TestHost } from '../testing/host';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { Scorer, seatPhone, startPad, writeRound } from './support/pad';

const HANDHELD = [SIZES.smallPhone, SIZES.phone, SIZES.phoneOnSide, SIZES.smallTv];
const LANGUAGES = { 'en-GB': en, 'nb-NO': nb };

async function expectSound(page: Page, sizes: readonly ViewportSize[]): Promise<void> {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expectSoundLayout(page);
  }
  await expectAccessible(page);
}

/** Round 2 of a game with the largest hands there are. */
async function secondRound(host: TestHost, names: readonly string[]): Promise<void> {
  await startPad(host, names, { ladder: 'down', peak: 'whole-deck', trump: 'drawn' });
  const { players, pad } = host.manager.snapshot;
  const tricks = range(players.length).map((player) => (player === 0 ? pad!.round!.cards : 0));
  await writeRound(host, tricks.with(1, 1), tricks);
}

async function walkThePad(page: Page, words: typeof en, players: number, sizes: readonly ViewportSize[]) {
  const scorer = new Scorer(page);
  await expect(scorer.question).toContainText(words.ask.trump);
  await expectSound(page, sizes);

  await page.setViewportSize(SIZES.phone);
  await scorer.press(words.players.title);
  await expectSound(page, sizes);
  await page.keyboard.press('Escape');

  const cards = Number((await page.getByRole('heading', { level: 1 }).innerText()).match(/(\d+) \D+$/)![1]);
  await page.keyboard.type(`3\n${cards}\n${'0\n'.repeat(players - 1)}`);
  await expect(scorer.button(words.overrule)).toBeVisible();
  await expectSound(page, sizes);

  await page.setViewportSize(SIZES.phone);
  await scorer.press(words.overrule);
  await expectSound(page, sizes);
  await scorer.press(words.goOn);
  await expectSound(page, sizes);
  await scorer.press(new RegExp(`/.*${words.plan.change}`));
  await expectSound(page, sizes);
  await page.keyboard.press('Escape');

  await page.setViewportSize(SIZES.phone);
  await scorer.press(words.sheet.open);
  await expectSound(page, sizes);
  await scorer.press(words.adjust.title, words.adjust.submit);
  await expectSound(page, sizes);
  await page.keyboard.press('Escape');
  await page.locator('dialog .score-sheet td button').first().click();
  await expectSound(page, sizes);
}

test('five players and ten cards fit the smallest phone without scrolling', async ({ host, device }) => {
  await startPad(host, AWKWARD_NAMES.slice(0, 5), { ladder: 'down' });
  const page = await device(host.manageUrl, { viewport: SIZES.smallPhone, locale: 'nb-NO' });
  await new Scorer(page).expectTotals([0, 0, 0, 0, 0]);
  await expectSound(page, [SIZES.smallPhone]);
  for (const part of await page.locator('.pad-rows tr, .pad-layout-desk button').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

for (const [locale, players] of [
  ['nb-NO', 2],
  ['en-GB', 5],
  ['nb-NO', 10],
] as const) {
  test(`the scorer's screens for ${players} in ${locale} @long`, async ({ host, device }) => {
    await secondRound(host, AWKWARD_NAMES.slice(0, players));
    await walkThePad(await device(host.manageUrl, { locale }), LANGUAGES[locale], players, HANDHELD);
  });

  test(`a follower and the display for ${players} in ${locale} @long`, async ({ host, device }) => {
    await host.configure({ mode: 'pad' });
    const phone = await device(host.origin, { locale });
    await seatPhone(host, phone, AWKWARD_NAMES[0]);
    await secondRound(host, AWKWARD_NAMES.slice(1, players));
    const display = await device(host.displayUrl, { locale });

    async function expectBothSound(): Promise<void> {
      await expectSound(phone, HANDHELD);
      await expectSound(display, [SIZES.smallTv, SIZES.tv]);
      await expectSoundLayout(display, { minText: 26 });
    }

    await expect(display.locator('.round-stage')).toBeVisible();
    await expectBothSound();
    await phone.getByRole('button', { name: '3', exact: true }).click();
    for (const player of range(players).slice(1)) {
      await host.manager.send({ type: 'pad', action: { type: 'bid', round: 1, player, bid: 1 } });
    }
    await expect(phone.locator('[data-bid="3"]')).toBeVisible();
    await expectBothSound();
  });
}

test('the pad can be used with text at 200% @long', async ({ host, device }) => {
  await startPad(host, AWKWARD_NAMES.slice(0, 4));
  const page = await device(host.manageUrl, { viewport: SIZES.phone });
  const scorer = new Scorer(page);
  await scorer.expectRound(1);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectSoundLayout(page, { scrolls: true });
  await scorer.press(0, 0, 0, 0, en.goOn, `${AWKWARD_NAMES[0]} missed`, en.score);
  await scorer.expectTotals([0, 10, 10, 10]);
});
