import { DEALT_GAME, openBook, PAD_GAME, rowOf, storeGames } from './support/book';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout } from './support/layout';

test('a deleted game can be brought back after the book was closed @long', async ({ host, device }) => {
  storeGames(host.dataDir, [DEALT_GAME, PAD_GAME]);
  const page = await device(host.manageUrl);
  const book = await openBook(page);
  for (const game of [DEALT_GAME, PAD_GAME]) {
    await rowOf(page, game).click();
    await book.getByRole('button', { name: 'Delete', exact: true }).click();
  }
  await expect(book).toContainText('The book is still blank');

  await page.reload();
  await openBook(page);
  await book.getByRole('button', { name: 'Deleted games' }).click();
  await expect(book.getByRole('listitem')).toHaveCount(2);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectSoundLayout(page);
  await expectAccessible(page);

  await book.getByRole('button', { name: /Bring back Første juledag/ }).dblclick();
  await expect(book).toContainText('is back in the book');
  await expect(book.getByRole('listitem')).toHaveCount(1);
  await book.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(rowOf(page, DEALT_GAME)).toBeVisible();
});
