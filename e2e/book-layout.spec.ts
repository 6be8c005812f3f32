import type { Page } from '@playwright/test';
import { dealtGame, disorderlyPad } from '../shared/record/test-kit';
import { SCORING_PRESETS } from '../shared/engine';
import { openBook, pagesIn, rowOf, storeGames } from './support/book';
import { expect, test } from './support/fixtures';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';

const crowded = dealtGame({
  id: 'crowded-game',
  title: 'W'.repeat(40),
  names: AWKWARD_NAMES.slice(0, 8),
  rules: { ladder: 'down', peak: 3, forehead: true, trump: 'drawn', scoring: SCORING_PRESETS.squares },
});
const longest = dealtGame({ id: 'longest-game', names: 2, rules: { peak: 17 } });
const widest = [...disorderlyPad({ id: 'widest-game', names: AWKWARD_NAMES }, 3, 400)].at(-1)!;

async function checkEveryPage(page: Page, check: () => Promise<void>): Promise<void> {
  const book = await openBook(page);
  const show = (index: number) => book.getByRole('radio').nth(index).click();
  const press = (name: RegExp) => book.getByRole('button', { name }).click();
  async function checkWhenShown(selector: string): Promise<void> {
    await expect(page.locator(selector).first()).toBeVisible({ timeout: 120_000 });
    await check();
  }

  await checkWhenShown('[data-game]');
  await show(1);
  await checkWhenShown('.player-record');
  await show(2);
  await checkWhenShown('.winners-page .year');
  await show(0);
  await rowOf(page, crowded).click();
  await checkWhenShown('.book-panel .score-sheet');
  await show(1);
  await checkWhenShown('.book-panel .race-chart');
  await show(2);
  await book.getByRole('slider').fill('5');
  await checkWhenShown('.game-replay .seat');
  await show(3);
  await checkWhenShown('.costly-move');
  await press(/^(Save as|Lagre som)/);
  await checkWhenShown('.format');
  await page.keyboard.press('Escape');
  await press(/^(Delete|Slett)$/);
  await checkWhenShown('.notice');
  await press(/^(Undo|Angre)$/);
  await rowOf(page, longest).click();
  await show(2);
  await book.getByRole('combobox').selectOption({ index: 16 });
  await checkWhenShown('.game-replay .seat');
}

test('every page of the book holds on a small phone @long', async ({ host, device }) => {
  storeGames(host.dataDir, [crowded, longest, widest]);
  const page = await device(host.manageUrl, { viewport: SIZES.smallPhone, locale: 'nb-NO' });
  await checkEveryPage(page, () => expectSoundLayout(page));
});

test('every page of the book is accessible, and holds at every size @long', async ({ host, device }) => {
  storeGames(host.dataDir, [crowded, longest, widest]);
  const page = await device(host.manageUrl);
  await checkEveryPage(page, async () => {
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await expectSoundLayout(page);
    }
    await expectAccessible(page);
  });
});

test('every page of the book holds with text at twice the size @long', async ({ host, device }) => {
  storeGames(host.dataDir, [crowded, longest, widest]);
  const page = await device(host.manageUrl, { viewport: SIZES.phone, locale: 'nb-NO' });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await checkEveryPage(page, () => expectSoundLayout(page, { scrolls: true }));
});

test('the longest and the widest sheet print on one page @long', async ({ host, device }) => {
  storeGames(host.dataDir, [longest, widest]);
  const page = await device(host.manageUrl);
  await openBook(page);
  for (const record of [longest, widest]) {
    await rowOf(page, record).click();
    await expect(page.locator('.printed-page')).toBeAttached();
    expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(1);
    await page.getByRole('button', { name: 'Back' }).click();
  }
});
