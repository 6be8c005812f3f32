import type { Page } from '@playwright/test';
import type { TestHost } from '../testing/host';
import { expect, test } from './support/fixtures';
import { SIZES } from './support/layout';
import { GO_ON, SCORE, Scorer } from './support/pad';
import { PHONE } from './support/phone';

/** Seats the names at a score pad, and opens all the rules. */
async function setUp(host: TestHost, page: Page, names: readonly string[]) {
  await host.configure({ mode: 'pad' });
  for (const name of names) await host.manager.send({ type: 'add-player', name });
  await host.manager.send({ type: 'set-dealer', player: host.manager.snapshot.players.at(-1)!.id });
  await page.getByRole('button', { name: 'Change the rules' }).click();
  const picker = page.locator('.rules-picker');
  await picker.locator('summary').click();
  const choose = (group: string, name: string) =>
    picker.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).click();
  return { picker, choose };
}

test('eight players score the ladder 12, 11, 10, 9, 10, 11, 12 with two decks @long', async ({
  host,
  device,
}) => {
  const hands = [12, 11, 10, 9, 10, 11, 12];
  const names = ['Kari', 'Ola', 'Ingrid', 'Per', 'Sofie', 'Nils', 'Åse', 'Emil'];
  const page = await device(host.manageUrl, { viewport: SIZES.smallTv });
  const { picker, choose } = await setUp(host, page, names);
  await choose('Hand sizes', 'Own ladder');
  await picker.getByLabel('Cards in each round').fill('12, 11, 10, 9, 10, 11, 12');
  await expect(picker).toContainText('With 8 players, there are cards for at most 6 each.');
  await choose('Decks', '2');
  await expect(picker.locator('.round-ladder b')).toHaveText(hands.map(String));
  const scorer = new Scorer(page);
  await scorer.press('Done', 'Start the game');

  // In each round, Kari bids one too many, and the others hit.
  const totals = names.map(() => 0);
  for (const [round, cards] of hands.entries()) {
    await scorer.expectRound(round + 1);
    await expect(page.locator('main')).toContainText(`${cards} cards`);
    const tricks = names.map((_, seat) => Math.floor((cards + seat) / names.length));
    const bids = tricks.map((taken, seat) => (seat === 0 ? taken + 1 : taken));
    for (const number of bids) {
      await page.keyboard.type(String(number));
      await page.keyboard.press('Enter');
    }
    await scorer.press(GO_ON, 'Kari missed', SCORE);
    tricks.forEach((taken, seat) => (totals[seat]! += seat === 0 ? 0 : 10 + taken));
    if (round < hands.length - 1) await scorer.expectTotals(totals);
  }

  const { pad } = await host.manager.until(({ table }) => table.stage === 'finished');
  expect(pad!.results.map(({ cards, trump }) => `${cards}${trump}`).join(' ')).toBe(
    '12C 11D 10H 9S 10C 11D 12H',
  );
  expect(pad!.totals).toEqual([0, 77, 77, 77, 79, 81, 83, 84]);
  await expect(page.locator('main')).toContainText(/Emil.? wins/);
});

test('a club sets up always spades, doubling penalties and warnings, saves them by name, and scores a game @long', async ({
  host,
  device,
}) => {
  const page = await device(host.manageUrl, PHONE);
  const display = await device(host.displayUrl, { viewport: SIZES.tv });
  const { picker, choose } = await setUp(host, page, ['Kari', 'Ola', 'Ingrid']);
  const scorer = new Scorer(page);
  await scorer.press(/^Spar er alltid trumf/);
  await choose('Hand sizes', 'Own ladder');
  await picker.getByLabel('Cards in each round').fill('3-1');
  await choose('A miss scores', 'Doubling minus');
  await picker.getByLabel('Every second warning costs').fill('10');
  await picker.getByLabel('Keep these as house rules').fill('Selbu Kortklubb');
  await scorer.press('Save', 'Standard game');
  await expect(display.locator('.rules-summary')).toContainText('Standard game');
  await scorer.press('Selbu Kortklubb', 'Done');
  for (const words of ['Selbu Kortklubb', 'Spades always trump', '−5, −15, −35', 'second warning: −10'])
    await expect(display.locator('.rules-summary')).toContainText(words);
  await scorer.press('Start the game');

  // Three bids, and the tricks of the first two. The last player's follow from the sum.
  await scorer.press(3, 0, 1, GO_ON, 0, 2, SCORE);
  await scorer.expectTotals([-35, -15, 11]);
  for (const total of [-15, -25]) {
    await scorer.press('Give a warning', /^Ola/);
    await expect(page.locator('dialog')).toHaveCount(0);
    await scorer.expectTotals([-35, total, 11]);
  }
  await scorer.press(2, 0, 1, GO_ON, 2, SCORE);
  await scorer.expectTotals([-23, -15, 6]);
  await scorer.press('Score sheet and corrections');
  await expect(page.locator('dialog .score-sheet')).toContainText(/Rules: .?Selbu Kortklubb/);
  await scorer.press('Close', 0, 0, 0, GO_ON, 0, 1, SCORE);

  const { pad } = await host.manager.until(({ table }) => table.stage === 'finished');
  expect(pad!.results.map(({ trump }) => trump)).toEqual(['S', 'S', 'S']);
  expect(pad!.totals).toEqual([-13, -20, 16]);
  await expect(display.locator('main')).toContainText(/Ingrid.? wins/);

  await scorer.press('Menu', /Cabin book/);
  await expect(page.locator('.game-row').first()).toContainText('Selbu Kortklubb');
});
