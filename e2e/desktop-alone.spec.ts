import { readdirSync } from 'node:fs';
import { lacks } from '../scripts/testing/needs';
import { expect, manage, test } from './support/desktop';
import { expectAccessible, expectSoundLayout } from './support/layout';
import { Phone } from './support/phone';

test.skip(lacks('lan', 'electron'));

test('a newcomer tries the lesson from the home screen, and then plays a game alone @long', async ({
  lab,
}) => {
  const { page, dataDir } = await lab.laptop();
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const savedGames = () =>
    readdirSync(dataDir, { recursive: true }).filter((file) => /games.\d/.test(String(file)));
  const player = new Phone(page);

  await button('Learn to play').click();
  await button('Deal the cards').click();
  await player.bid(1);
  await button('Next').click();
  await player.nextTurn();
  await player.play('AH');
  await button('Next').waitFor();
  await expectSoundLayout(page);
  await button('Leave the lesson').click();
  expect(savedGames()).toEqual([]);

  await button('Change opponents and length').click();
  for (const name of ['2', 'Easy', 'Short game']) await page.getByRole('radio', { name }).click();
  await expectSoundLayout(page);
  await expectAccessible(page);
  await button('Close').click();
  await button(/Play alone.*Short game · 2 bots · Easy/).click();
  await expect(page.getByRole('heading', { name: 'Round 1 of 10' })).toBeVisible();
  await expect(player.screen.locator('[data-seat]')).toHaveCount(3);
  expect(savedGames()).toHaveLength(1);

  const { manager } = await manage(lab, page, '127.0.0.1');
  await player.playGame();
  expect((await manager.until(({ table }) => table.stage === 'finished')).game!.results).toHaveLength(10);
});
