import type { Page } from '@playwright/test';
import { TAKE_BACK_MS } from '../shared/protocol';
import type { Staging } from '../testing/stage';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { PHONE } from './support/phone';

const STAGING: Staging = {
  names: ['Kari', 'Ola', 'Per'],
  rules: { ladder: 'down', peak: 3, hook: 'none' },
  hands: ['AS 2S 3H', 'KS 4S 5H', 'QS 6S 7H'],
};

const slot = (page: Page, card: string) => page.locator(`[data-slot="${card}"]`);
const takeBackButton = (page: Page) => page.getByRole('button', { name: /^Take back the/ });

/** Answers as soon as the notice shows, since it goes again by itself. */
async function noticeCovers(page: Page, notice: string, selector: string) {
  const answer = await page.waitForFunction(
    (selectors) => {
      const [one, two] = selectors.map((each) => document.querySelector(each)?.getBoundingClientRect());
      return (
        one &&
        two && {
          covers:
            one.left < two.right && two.left < one.right && one.top < two.bottom && two.top < one.bottom,
        }
      );
    },
    [notice, selector],
  );
  return (await answer.jsonValue())!.covers;
}

async function playByKeys(page: Page, card: string): Promise<void> {
  await slot(page, card).press('Enter');
  await slot(page, card).press('Enter');
  await expect(slot(page, card)).toHaveCount(0);
  // The card leaves the hand before the host has it.
  await expect(takeBackButton(page)).toBeVisible();
}

test('a card is taken back by a tap or a key, and every screen shows and says it', async ({
  stage,
  device,
}) => {
  const game = await stage(STAGING);
  const phone = await game.open(await device('about:blank', PHONE), 0);
  const tv = await game.open(await device('about:blank', { viewport: SIZES.smallTv }), 'display');
  await game.show('lead');
  await expect(takeBackButton(phone)).toHaveCount(0);
  await playByKeys(phone, 'AS');
  await expect(takeBackButton(phone)).toHaveAccessibleName('Take back the ace of spades');
  const trumpIsCovered = [
    noticeCovers(tv, '.speech-bubble', '.round-trump'),
    ...['.hand-header', '.round-table', '.hand-cards'].map((part) =>
      noticeCovers(phone, '.take-back-notice', part),
    ),
  ];
  await takeBackButton(phone).tap();
  await expect(tv.locator('.speech-bubble')).toHaveText(/Kari.? takes back the ace of spades/);
  expect(await Promise.all(trumpIsCovered)).toEqual([false, false, false, false]);
  await expect(tv.getByRole('log')).toContainText(/Kari.? takes back the ace of spades/);
  await expect(phone.getByRole('log')).toContainText('You take back the ace of spades. Your turn to lead.');
  await expect(slot(phone, 'AS')).toHaveAttribute('aria-pressed', 'false');

  for (const key of ['Backspace', 'ControlOrMeta+z']) {
    await playByKeys(phone, '2S');
    await phone.keyboard.press(key);
    await expect(slot(phone, '2S')).toBeVisible();
  }
  expect(game.round.trick).toEqual([]);
});

test('against bots the button lasts four seconds, and nothing about it trips axe @long', async ({
  stage,
  device,
}) => {
  const game = await stage(STAGING);
  const { id } = game.players[0]!;
  const phone = await game.open(await device('about:blank', { ...PHONE, viewport: SIZES.smallPhone }), 0);
  await game.show('lead');
  game.host.send({ type: 'allow-hints', player: id, on: true });
  for (const other of game.players.slice(1)) game.host.send({ type: 'stand-in', player: other.id, on: true });
  await playByKeys(phone, 'AS');
  await game.clock.pass(TAKE_BACK_MS - 1);
  await expect(phone.getByRole('button', { name: 'Hint' })).toBeVisible();
  await expectSoundLayout(phone);
  await expectAccessible(phone);
  await takeBackButton(phone).tap();
  await expect(phone.getByRole('log')).toContainText('The cards after it go back too.');
  await expectAccessible(phone);

  await playByKeys(phone, '2S');
  await expect(takeBackButton(phone)).toBeVisible();
  await game.clock.pass(TAKE_BACK_MS);
  await expect(takeBackButton(phone)).toHaveCount(0);
});

test('whoever runs the table goes back a card at a time, gives one player hints, and switches take-backs off @long', async ({
  stage,
  device,
}) => {
  const game = await stage(STAGING);
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  const phone = await game.open(await device('about:blank', PHONE), 0);
  await game.show('trick');
  await phone.getByRole('button', { name: 'Menu' }).tap();
  const press = (name: string) => phone.getByRole('button', { name, exact: true }).press('Enter');
  await press('This game');
  await phone.getByRole('button', { name: 'Take a card back' }).press('Enter');
  const dialog = phone.getByRole('dialog', { name: 'Take a card back' });
  await expectAccessible(phone);
  for (const name of ['Per', 'Ola', 'Kari']) {
    await expect(dialog).toContainText(new RegExp(`${name}.? played last`));
    await dialog.getByRole('button', { name: /^Take back the/, disabled: false }).press('Enter');
  }
  await expect(dialog.getByRole('button', { name: 'Done' })).toBeFocused();
  expect(game.round).toMatchObject({ trick: [], finishedTricks: [] });
  await phone.keyboard.press('Escape');

  for (const name of ['Back', 'Table settings']) await press(name);
  await phone.getByRole('switch', { name: 'Allow taking a card back' }).press('Space');
  for (const name of ['Back', 'This game']) await press(name);
  await expect(phone.getByRole('button', { name: 'Take a card back' })).toHaveCount(0);
  for (const name of ['Back', 'Players']) await press(name);
  await phone
    .getByRole('dialog')
    .getByRole('button', { name: /Options.*Ola/i })
    .press('Enter');
  await phone.getByRole('switch', { name: /Give .?Ola.? hints/ }).press('Space');
  await expect(phone.locator('.seat-hints')).toHaveCount(1);
  expect(game.host.snapshot.players.map(({ hints }) => hints)).toEqual([undefined, true, undefined]);
});
