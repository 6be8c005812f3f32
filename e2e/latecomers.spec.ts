import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { Phone, PHONE } from './support/phone';

const FACE_UP = '.seat [data-card]:not([data-card="back"])';
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('a latecomer is let in and dealt in, while another sits a round out and comes back @long', async ({
  stage,
  device,
}) => {
  const game = await stage({
    names: ['Kari', 'Ola', 'Per', 'Siv'],
    rules: { hands: [1, 1, 12, 2], forehead: true },
  });
  const host = await game.open(await device('about:blank', { viewport: SIZES.smallTv }), 'host');
  const ola = await game.open(await device('about:blank', PHONE), 1);
  await game.show('lead');

  const liv = new Phone(await device(game.origin, PHONE));
  await button(liv.page, 'I am new here').click();
  await liv.page.getByLabel('Your name').fill('Liv');
  await button(liv.page, 'Ask to join').click();
  await expect(host.getByRole('alert')).toContainText(/Liv.? asks to join the game/);
  await button(host, 'Let in').click();
  const dialog = host.getByRole('dialog');
  await expect(dialog).toContainText('plays from round 2. The deck then gives at most 10 cards each');
  await dialog.getByLabel('Sits after').selectOption({ label: 'Kari' });
  await dialog.getByLabel('Starting score').fill('15');
  await expectAccessible(host);
  await button(host, 'Seat the player').click();
  await expect(liv.page.getByText('You get cards from the next deal')).toBeVisible();

  await button(ola, 'Menu').click();
  await button(ola, 'Sit out from the next deal').click();
  await expect(ola.getByText('You sit out from the next deal')).toBeVisible();
  await game.show('round');
  await expect(host.getByText(/Ola.? sits out\. .?Liv.? joins in\./)).toBeVisible();

  await game.show('bidding', 2);
  await expect(host.locator('.seat')).toHaveText([/Kari/, /Liv/, /Per/, /Siv/]);
  await expect(liv.screen.locator(FACE_UP)).toHaveCount(3);
  await expect(ola.getByText('You are sitting out')).toBeVisible();
  await expect(ola.locator('.seat')).toHaveCount(4);
  await expect(ola.locator(FACE_UP)).toHaveCount(0);
  await expectSoundLayout(ola);
  await liv.bid(0);
  await button(ola, 'Join in again').click();
  await expect(ola.getByText('You get cards from the next deal')).toBeVisible();

  await game.show('bidding', 3);
  await expect(host.locator('.seat')).toHaveText([/Kari/, /Liv/, /Ola/, /Per/, /Siv/]);
  await expect(liv.cards).toHaveCount(10);
  await expect(new Phone(ola).cards).toHaveCount(10);

  await game.show('finished');
  const { totals, adjustments, results } = game.host.snapshot.game!;
  expect([adjustments, results[1]!.bids[1]]).toEqual([
    [{ player: 4, afterRounds: 0, points: 15, note: null }],
    null,
  ]);
  await expect(liv.page.locator('.result-screen')).toContainText(String(totals[4]));
});
