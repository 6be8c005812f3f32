import type { Page } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { STANDARD_RULES } from '../shared/engine';
import type { Client } from '../testing/client';
import { openBook } from './support/book';
import { expect, hostFromHome, manage, test } from './support/desktop';
import { SIZES } from './support/layout';
import { button, chooseInMenu } from './support/lobby';
import { PHONE, Phone } from './support/phone';
import { keepScore } from './support/scorekeeper';

test.skip(lacks('lan', 'electron'));

/** Plays a game to its end on the phones, and gives the result as counted from the cards on the table. */
async function playOut(manager: Client, phones: readonly Phone[], count: ReturnType<typeof keepScore>) {
  await Promise.all(phones.map((phone) => phone.playGame()));
  const { players, table } = await manager.until((snapshot) => snapshot.table.stage === 'finished');
  const totals = count().map(({ total }) => total);
  const best = Math.max(...totals);
  const names = players.map(({ name }) => name);
  return { id: table.gameId!, names, best, winners: names.filter((_, seat) => totals[seat] === best) };
}

const podium = (page: Page) => page.locator('.podium-step[data-place="1"] bdi');

test('after an evening of comings, goings and a crash, the book says what happened @long', async ({
  lab,
  device,
}) => {
  const dataDir = lab.folder();
  let laptop = await lab.laptop(dataDir);
  const hosted = await hostFromHome(lab, laptop.page);
  const { origin } = hosted;
  let { manager } = hosted;
  const tv = await device(`${origin}/?display`, { viewport: SIZES.smallTv });
  const one = await Phone.join(await device(origin, PHONE), 'Kari');
  const two = await Phone.join(await device(origin, PHONE), 'Ola');
  await button(laptop.page, 'Add a bot').click();
  await manager.send({ type: 'set-rules', rules: { ...STANDARD_RULES, peak: 2 } });

  const firstCount = keepScore(manager, 2);
  await button(laptop.page, 'Start the game').click();
  const first = await playOut(manager, [one, two], firstCount);
  expect(first.names).toEqual(['Kari', 'Ola', 'Dagros']);

  await test.step('Kari hands her phone to Per, and the result stands', async () => {
    await chooseInMenu(one.page, 'Give up my seat', { confirm: true });
    await button(one.page, 'I am new here').click();
    await one.page.getByRole('button', { name: /^Kari/ }).click();
    await one.page.getByLabel('Your name').fill('Per');
    await button(one.page, 'Ask for the seat').click();
    await button(laptop.page, 'Give the seat').dblclick();
    await expect(one.page.getByText(/seat in the next game/)).toBeVisible();
    await expect(podium(tv)).toHaveText(first.winners);
  });

  await button(laptop.page, 'Play again').dblclick();
  await expect(one.cards).toHaveCount(1);
  const persHand = await one.held();
  const second = (await manager.until(({ table }) => table.stage === 'playing')).table.gameId!;
  await chooseInMenu(laptop.page, 'Put the game aside', { confirm: true });
  await manager.until(({ table }) => table.stage === 'lobby');
  await chooseInMenu(two.page, 'Give up my seat', { confirm: true });
  await Phone.join(two.page, 'Siv');

  await button(laptop.page, 'Start the game').click();
  await expect(two.cards).toHaveCount(1);
  const sivsHand = await two.held();
  await laptop.kill();
  laptop = await lab.laptop(dataDir);
  await laptop.page.getByRole('button', { name: /Continue the game/ }).click();
  ({ manager } = await manage(lab, laptop.page));
  const thirdCount = keepScore(manager, 2);
  await manager.until(({ players }) => players.every(({ away }) => !away));
  expect(await two.held()).toEqual(sivsHand);
  const third = await playOut(manager, [one, two], thirdCount);
  expect(third.names).toEqual(['Per', 'Dagros', 'Siv']);
  await expect(podium(tv)).toHaveText(third.winners);

  const book = await openBook(laptop.page);
  const row = (id: string) => book.locator(`[data-game="${id}"]`);
  await expect(book.locator('[data-game]')).toHaveCount(3);
  for (const { id, names, winners, best } of [first, third]) {
    await expect(row(id).locator('.names')).toHaveText(new RegExp(names.join('.*')));
    await expect(row(id).locator('.outcome')).toHaveText(
      new RegExp(`^\\W*${winners.join('.*')}.*\\b${best}\\b`),
    );
  }
  await expect(row(second)).toContainText(/Per.*Ola.*Dagros.*Unfinished/s);

  await test.step('the game that was put aside gives Per his hand, and Siv nobody’s', async () => {
    await row(second).click();
    await button(book, 'Continue').click();
    await button(laptop.page, 'Change games').click();
    await expect(one.cards).toHaveCount(1);
    expect(await one.held()).toEqual(persHand);
    await expect(two.page.getByText('Who are you?')).toBeVisible();
    await expect(two.cards).toHaveCount(0);
  });
});
