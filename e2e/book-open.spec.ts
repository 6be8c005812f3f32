import type { Page } from '@playwright/test';
import { DEALT_FILE, DEALT_GAME, dropFiles, openBook, PAD_GAME, rowOf, storeGames } from './support/book';
import { expect, test } from './support/fixtures';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('a dropped file opens the book, which then follows the game at the table @long', async ({
  host,
  device,
}) => {
  const page = await device(host.manageUrl);
  await expect(button(page, 'Menu')).toBeVisible();
  await dropFiles(page, DEALT_FILE);
  await expect(page.getByRole('heading', { name: 'Første juledag' })).toBeVisible();
  await button(page, 'Back').click();

  await host.seat('Kari', 'Ola');
  await host.startGame();
  const newest = page.locator('[data-game]', { hasText: 'Kari and Ola' });
  await expect(newest).toContainText('At the table');
  await host.manager.send({ type: 'end-game' });
  await expect(newest).toContainText('Broken off');
});

test('the statistics keep their year, a merge warns, and its undo goes with the next change @long', async ({
  host,
  device,
}) => {
  storeGames(host.dataDir, [DEALT_GAME, PAD_GAME]);
  const page = await device(host.manageUrl);
  const book = await openBook(page);
  await expect(rowOf(page, DEALT_GAME)).toBeVisible();
  await book.getByRole('radio', { name: 'Statistics' }).click();
  await book.getByLabel('Year').selectOption('2026');
  await button(page, /^Best game/)
    .first()
    .click();
  await button(page, 'Back').click();
  await expect(book.getByLabel('Year').locator('option:checked')).toHaveText('2026');

  await book.getByText('Is someone here twice?').click();
  await button(page, 'Merge two names').click();
  await page.getByLabel('This spelling').selectOption('Kari');
  await page.getByLabel('is the same player as').selectOption('Åse');
  await expect(page.getByRole('alert')).toContainText('have played in the same game');
  await button(page, 'Merge anyway').click();
  await expect(button(page, 'Undo')).toHaveCount(1);
  await button(page, /^Count .?Kari.? apart/).click();
  await expect(book).toContainText('is counted apart again');
  await expect(button(page, 'Undo')).toHaveCount(0);
});
