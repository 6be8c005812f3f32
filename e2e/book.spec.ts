import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { gamesFolder } from '../main/storage/game-files';
import { dealtGame, padGame, recordIn } from '../shared/record/test-kit';
import { range } from '../shared/engine';
import { MAX_FILE_BYTES, sheetOfRecord } from '../shared/record';
import {
  DEALT_FILE,
  DEALT_GAME,
  dropFiles,
  openBook,
  openPanel,
  PAD_FILE,
  PAD_GAME,
  pagesIn,
  rowOf,
  storeGames,
} from './support/book';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout } from './support/layout';
import { Phone, PHONE } from './support/phone';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function download(page: Page, format: RegExp) {
  await button(page, /^(Save as|Lagre som)/).click();
  if (!(await button(page, format).isVisible()))
    await page.getByText(/^(More formats|Flere formater)$/).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('games are listed, found, renamed, deleted and brought back, and two names merge @long', async ({
  host,
  device,
}) => {
  const old = range(45).map((number) =>
    padGame(['1 0 / 1 0'], { id: `old-game-${number}`, names: ['Siv', 'Tor'] }),
  );
  storeGames(host.dataDir, [DEALT_GAME, PAD_GAME, ...old]);
  writeFileSync(join(gamesFolder(host.dataDir), 'future.jsonl'), '{"format":"bondebridge","version":9}');
  const page = await device(host.manageUrl);
  const book = await openBook(page);
  const rows = page.locator('[data-game]');

  await expect(rowOf(page, DEALT_GAME)).toContainText(
    /Første juledag.*Åse, Bjørn, Kari and Dagros.*2026.*Standard game.*Åse won with 126/,
  );
  await expect(book).toContainText(/future.jsonl could not be opened.*newer version/);
  await button(page, 'Older games').click();
  await expect(rows).toHaveCount(7);
  await book.getByRole('searchbox').fill('øystein');
  await expect(rows).toHaveCount(1);
  await expectAccessible(page);

  await rows.click();
  await expect(book.locator('tfoot')).toContainText(/86.*80.*85.*76.*62/);
  await button(page, 'Rename').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('<b>Romjul</b>\n');
  await expect(book.getByRole('heading', { name: '<b>Romjul</b>' })).toBeVisible();
  await button(page, 'Delete').click();
  await expect(book).toContainText('No games');
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(rows).toContainText('<b>Romjul</b>');

  await book.getByRole('radio', { name: 'Winners' }).click();
  await expect(book).toContainText(/2026\s+2 games\s*Åse\s*2 wins/);
  await book.getByRole('radio', { name: 'Statistics' }).click();
  const bjørn = book
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: 'Bjørn', exact: true }) });
  await book.getByText('Is someone here twice?').click();
  await button(page, 'Merge two names').click();
  await page.getByLabel('This spelling').selectOption('Bjørnar');
  await page.getByLabel('is the same player as').selectOption('Bjørn');
  await button(page, 'Merge').click();
  await expect(bjørn).toContainText(/Games\s*2/);
  await button(page, 'Count Bjørnar apart').click();
  await expect(bjørn).toContainText(/Games\s*1/);
});

test('a game comes in by drop or button, once, and goes out in every format', async ({ host, device }) => {
  const page = await device(host.manageUrl, { locale: 'nb-NO' });
  const book = await openBook(page);
  await expect(book).toContainText('Boka er fortsatt tom');
  await dropFiles(page, DEALT_FILE);
  await expect(book.getByRole('heading', { name: 'Første juledag' })).toBeVisible();

  const csv = await download(page, /CSV/);
  expect(csv.name).toMatch(/^Første juledag 2026-12-2\d\.csv$/);
  expect(csv.bytes.toString()).toMatch(/^\uFEFFRunde;Kort;Trumf;.*\r\n1;1;;Åse;0;1;0;0;\r\n/);
  const png = (await download(page, /PNG/)).bytes;
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16) > 1500, png.length > 100_000]).toEqual([
    'PNG',
    true,
    true,
  ]);
  expect(sheetOfRecord(recordIn((await download(page, /Spillfil/)).bytes.toString()))).toEqual(
    sheetOfRecord(DEALT_GAME),
  );
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(1);
  expect(pagesIn(await page.pdf({ format: 'Letter', landscape: true }))).toBe(1);

  await button(page, 'Tilbake').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Åpne spillfil').click(),
  ]);
  const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
  await chooser.setFiles([
    file('igjen.bondebridge', readFileSync(DEALT_FILE)),
    file('blokk.bondebridge', Buffer.from(`\uFEFF${readFileSync(PAD_FILE, 'utf8')}`, 'utf16le')),
    file(
      'juks.bondebridge',
      Buffer.from(readFileSync(DEALT_FILE, 'utf8').replace('"card":"6H"', '"card":"AS"')),
    ),
    file('nuller.bin', Buffer.alloc(MAX_FILE_BYTES)),
    file('film.mp4', Buffer.alloc(MAX_FILE_BYTES + 1)),
  ]);
  await expect(book.locator('.notice')).toHaveText([
    /står allerede i boka/,
    /ført inn i boka/,
    /juks.bondebridge.*Linje 8/,
    /nuller.bin.*ikke et Bondebridge-spill/,
    /film.mp4.*for stor/,
  ]);
  await expect(page.locator('[data-game]')).toHaveCount(2);
});

test('an unfinished game is replayed, reviewed and continued @long', async ({ host, device }) => {
  const record = dealtGame({ rounds: 3 });
  storeGames(host.dataDir, [record]);
  const page = await device(host.manageUrl);
  const book = await openBook(page);
  await rowOf(page, record).click();

  await book.getByRole('radio', { name: 'Replay' }).click();
  await book.getByLabel('Round', { exact: true }).selectOption({ index: 2 });
  const held = book.getByRole('group', { name: 'In hand' }).getByRole('img');
  await expect(held).toHaveCount(9);
  await button(page, 'Next card').click();
  await page.keyboard.press('ArrowRight');
  await expect(held).toHaveCount(7);
  await expect(book.getByRole('list', { name: 'The table' }).getByRole('img', { name: / of / })).toHaveCount(
    2,
  );
  await button(page, 'Play').click();
  await expect(book).toContainText('takes the trick');

  await book.getByRole('radio', { name: 'Review' }).click();
  await expect(book.locator('.costly-move').first()).toContainText(/The expert\s*\d+%/, { timeout: 60_000 });
  await button(page, 'Watch it').first().click();
  await expect(book.getByRole('radio', { name: 'Replay' })).toBeChecked();

  await button(page, 'Continue').click();
  await expect(book).toBeHidden();
  const { game } = await host.manager.until(({ table }) => table.gameId === record.header.id);
  expect(game!.results).toEqual(record.game.results);
  await openBook(page);
  await expect(rowOf(page, record)).toContainText('At the table');
  await rowOf(page, record).click();
  await button(page, 'Delete').click();
  await expect(book).toContainText('This game is at the table');
});

test('a phone sees the finished round’s hands and its own review, but not the book @long', async ({
  host,
  device,
}) => {
  const page = await device(host.origin, PHONE);
  const phone = await Phone.join(page, 'Kari');
  const others = await host.seat('Ola', 'Per');
  for (const player of others) player.autoplay();
  await host.manager.send({ type: 'give-controls', player: host.manager.snapshot.players[0]!.id });
  await host.startGame({ ladder: 'down', peak: 2, hook: 'none' });
  for (let turn = 0; turn < 2; turn++) await phone.move();
  await phone.nextTurn();

  const hands = await openPanel(page, /hands/);
  await expect(hands.getByRole('group', { name: 'In hand' }).getByRole('img')).toHaveCount(6);
  await expect(hands.getByRole('option')).toHaveCount(1);
  await expectSoundLayout(page);
  await page.keyboard.press('Escape');

  await button(page, 'Menu').click();
  await expect(page.locator('.menu-panel')).toBeVisible();
  await expect(button(page, 'Review')).toBeHidden();
  await page.keyboard.press('Escape');
  await host.manager.send({ type: 'end-game' });
  await host.manager.send({ type: 'rematch' });
  await phone.nextTurn();

  const review = await openPanel(page, 'Review');
  await expect(review).toContainText('To try next time', { timeout: 60_000 });
  await expect(review.getByRole('radio')).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Menu').click();
  await expect(button(page, 'Review')).toBeVisible();
  await expect(button(page, 'Cabin book')).toBeHidden();
  for (const key of ['', 'wrong', others[0]!.token!]) {
    const request = { method: 'POST', headers: { Authorization: `Bearer ${key}` }, body: '{"type":"list"}' };
    expect((await fetch(`${host.origin}/book`, request)).status).toBe(401);
  }
});
