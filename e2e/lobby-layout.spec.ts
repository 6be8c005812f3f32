import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import type { TestHost } from '../testing/host';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { button } from './support/lobby';
import { Phone, PHONE } from './support/phone';

type Look = (page: Page, options?: { scrolls: boolean }) => Promise<void>;

/** Goes through everything before a game, and the menu in one. It reads no words, so it suits both languages. */
async function tour(host: TestHost, open: (url: string) => Promise<Page>, players: number, look: Look) {
  const scrolls = { scrolls: true };
  await host.seat(...AWKWARD_NAMES.slice(0, players - 1));
  await host.configure({ private: true, name: 'Påskemesterskapet på Øvre Kvitfjellsætra' });

  const phone = await open(host.origin);
  await phone.locator('[inputmode="numeric"]').fill(host.manager.snapshot.table.code!);
  await look(phone, scrolls);
  await phone.keyboard.press('Enter');
  await phone.locator('[autocapitalize]').fill(AWKWARD_NAMES[8]);
  await look(phone, scrolls);
  await phone.keyboard.press('Enter');
  await phone.locator('.lobby').waitFor();
  await look(phone);

  const laptop = await open(host.manageUrl);
  await laptop.locator('summary').click();
  await laptop.locator('.invite-card').waitFor();
  await look(laptop);
  await laptop.locator('.seat-list button').last().click();
  await laptop.getByRole('dialog').waitFor();
  await look(laptop);

  await host.startGame();
  await host.manager.send({ type: 'give-controls', player: host.manager.snapshot.players.at(-1)!.id });
  const stranger = await open(host.manager.snapshot.table.joinUrl);
  await stranger.locator('li button').first().waitFor();
  await look(stranger, scrolls);
  await stranger.locator('li button').first().click();

  await phone.getByRole('button', { name: /^Men[uy]$/ }).click();
  await expect(phone.locator('dialog .notice-bar')).toBeVisible();
  await look(phone);
  for (const row of await phone.locator('.menu-row').all()) {
    await row.click();
    await look(phone);
    await phone.locator('.menu-panel button').first().click();
  }
}

test('joining, the lobby and the menu fit the smallest phone, and axe finds nothing @long', async ({
  host,
  device,
}) => {
  const open = (url: string) => device(url, { viewport: SIZES.smallPhone, locale: 'nb' });
  await tour(host, open, 8, async (page, options) => {
    await expectSoundLayout(page, options);
    await expectAccessible(page);
  });
});

for (const [players, locale] of [
  [2, 'en'],
  [5, 'nb'],
  [8, 'en'],
] as const) {
  test(`they fit every screen with ${players} players in ${locale} @long`, async ({ host, device }) => {
    await tour(
      host,
      (url) => device(url, { locale }),
      players,
      async (page, options) => {
        for (const size of Object.values(SIZES)) {
          await page.setViewportSize(size);
          await expectSoundLayout(page, options);
        }
      },
    );
  });
}

test('they fit a phone with text at 200% @long', async ({ host, device }) => {
  const open = (url: string) => device(url, { viewport: SIZES.phone, locale: 'nb' });
  await tour(host, open, 5, async (page) => {
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expectSoundLayout(page, { scrolls: true });
    await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  });
});

test('the menu of the phone with the controls is one screen @long', async ({ host, device }) => {
  const { page } = await Phone.join(await device(host.origin, PHONE), 'Kari');
  await host.seat('Ola');
  await host.manager.send({ type: 'give-controls', player: host.manager.snapshot.players[0]!.id });
  await host.startGame();
  await host.manager.send({ type: 'end-game' });
  await host.manager.send({ type: 'rematch' });
  await page.setViewportSize({ width: 390, height: 664 });
  await button(page, 'Menu').click();
  await expect(page.locator('.menu-row')).toHaveCount(5);
  const hidden = await page
    .locator('.base-dialog-body')
    .evaluate((body) => body.scrollHeight - body.clientHeight);
  expect(hidden).toBe(0);
});
