import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { padGame, withEvents } from '../shared/record/test-kit';
import { DEALT_GAME, openBook, openPanel, PAD_GAME, rowOf, storeGames } from './support/book';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { Phone, PHONE } from './support/phone';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const norwegian = { locale: 'nb-NO' };

test('a series gets its champion, a record falls, and a phone takes the result home @long', async ({
  host,
  device,
}) => {
  // Won with one point, so any bid that is made sets a record.
  const low = withEvents(
    padGame(['0 1 / 1 0'], { id: 'lowest-game', names: ['Siv', 'Tor'], rules: { peak: 2 } }),
    { type: 'adjust', player: 0, points: 1, note: '' },
    { type: 'end' },
  );
  storeGames(host.dataDir, [low]);
  const laptop = await device(host.manageUrl, norwegian);
  const tv = await device(host.displayUrl, { ...norwegian, viewport: SIZES.tv });
  const page = await device(host.origin, PHONE);
  const phone = await Phone.join(page, 'Kari');
  for (const player of await host.seat('Bestemor', 'Per', 'Øystein')) player.autoplay();

  await button(laptop, 'Kår en mester over flere spill').click();
  await laptop.getByLabel('Navn på serien').fill('<i>Påsken</i>');
  await button(laptop, 'Start serien').click();
  await expect(tv.getByText(/Serie: .?<i>Påsken<\/i>/)).toBeVisible();
  await expect(laptop.getByRole('dialog')).toContainText('Serien er i gang');
  await expect(button(laptop, 'Kår mesteren')).toHaveCount(0);
  await laptop.keyboard.press('Escape');

  await host.startGame({ ladder: 'down', peak: 2, hook: 'none' });
  await phone.playGame();
  await tv.getByRole('button', { name: /^Nye? rekord/ }).click();
  await expect(tv.locator('.record-news')).toContainText(/Den gamle var 1, satt av .?Siv/);
  await expectSoundLayout(tv);

  await host.manager.send({ type: 'rematch' });
  await phone.nextTurn();
  const result = await openPanel(page, 'Last result');
  await expect(result.getByRole('img', { name: /Kari \d+/ })).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the picture').click()]);
  expect(readFileSync(await file.path()).toString('latin1', 1, 4)).toBe('PNG');
  await page.keyboard.press('Escape');

  await phone.playGame();
  await expect(page.locator('.standings-board')).toContainText([
    /The evening so far\s*After 2 games/,
    /missing a game costs nothing/,
  ]);
  await expectSoundLayout(page, { scrolls: true });
  await expectAccessible(page);
  for (const name of ['Kvelden så langt', '<i>Påsken</i>']) {
    await button(tv, name).click();
    for (const size of Object.values(SIZES).reverse()) {
      await tv.setViewportSize(size);
      await expectSoundLayout(tv);
    }
  }

  await openPanel(laptop, 'Sammenlagt');
  await button(laptop, 'Kår mesteren').click();
  await button(laptop, 'Avslutt serien').click();
  await expect(laptop.getByRole('dialog').locator('.honour-card')).toBeInViewport();
  await expect(page.locator('.honour-card')).toContainText(/Champions? of .?<i>Påsken/);
  await expect(tv.locator('.honour-card')).toContainText(/Mester(e)? i .?<i>Påsken/);
  for (const size of Object.values(SIZES).reverse()) {
    await tv.setViewportSize(size);
    await expectSoundLayout(tv);
  }

  await host.manager.send({ type: 'to-lobby' });
  await expect(tv.locator('.honour-card')).toHaveCount(0);
  await expect(tv.getByText(/Mester(e)? i .?<i>Påsken/)).toBeVisible();
  await expectSoundLayout(tv);
});

test('a game gets a note and a series, an old winner is written in, and the book opens on its champion @long', async ({
  host,
  device,
}) => {
  storeGames(host.dataDir, [DEALT_GAME, PAD_GAME]);
  const page = await device(host.manageUrl, norwegian);
  const book = await openBook(page);
  await rowOf(page, DEALT_GAME).click();
  await button(page, 'Skriv et notat').click();
  const note = page.getByRole('textbox', { name: 'Notat' });
  await note.fill('å'.repeat(201));
  await note.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Notatet er for langt');
  await note.fill('<b>Strømmen</b> gikk');
  await note.press('Enter');
  await button(page, 'Velg serie').click();
  await page.getByLabel('Dette spillet teller i').selectOption('Ny serie');
  await page.getByLabel('Navn på serien').fill('Jula 2026');
  await button(page, 'Lagre').click();
  await expect(book).toContainText(/Serie: .?Jula 2026.*<b>Strømmen<\/b> gikk/);
  await button(page, 'Tilbake').click();
  await expect(book.locator('.champion')).toContainText(/Mester i .?Jula 2026.*Åse/);
  await expect(book.getByRole('button', { name: /Flest poeng\s*126/ })).toBeVisible();

  await book.getByRole('radio', { name: 'Vinnere' }).click();
  await button(page, 'Før inn en tidligere vinner').click();
  await page.getByLabel('År', { exact: true }).fill('87');
  await page.getByLabel('Vinner', { exact: true }).fill('Oldefar');
  await button(page, 'Lagre').click();
  await expect(book).toContainText(/1987\s+På papir\s*Oldefar/);
  await page.setViewportSize(SIZES.smallPhone);
  await expectSoundLayout(page);
  await expectAccessible(page);
});
