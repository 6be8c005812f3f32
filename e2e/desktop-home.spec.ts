import type { Page } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, nearbyTable, test } from './support/desktop';
import { TestHost } from '../testing/host';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';

test.skip(lacks('lan', 'electron'));

const SMALLEST_WINDOW = { width: 400, height: 400 };

async function expectSoundHome(page: Page) {
  for (const language of ['Norsk', 'English']) {
    await page.getByRole('radio', { name: language }).click();
    for (const size of [SMALLEST_WINDOW, SIZES.tv, SIZES.smallTv]) {
      await page.setViewportSize(size);
      await expectSoundLayout(page, { scrolls: size !== SIZES.tv });
    }
  }
  await expectAccessible(page);
}

test('the home screen is sound when it is empty and when it is full, and offers help when nothing is found @long', async ({
  lab,
}) => {
  const dataDir = lab.folder();
  const command = await TestHost.start({ dataDir });
  lab.atEnd(() => command.stop());
  await command.seat(...AWKWARD_NAMES.slice(0, 8));
  await command.startGame();

  const machine = lab.machine();
  const [{ page }, other] = await Promise.all([lab.laptop(dataDir), lab.laptopOn(machine)]);
  await test.step('a data folder that the command is using is not hosted twice', async () => {
    await page.getByRole('button', { name: 'Continue the game' }).click();
    await expect(page.getByText('already hosting a table on this machine')).toBeVisible();
  });

  await test.step('with nothing nearby', async () => {
    await expectSoundHome(other.page);
    await expect(other.page.locator('.network-help')).toContainText(
      /same Wi-Fi.*firewall.*ufw.*guest.*hotspot/s,
    );
    await expectSoundHome(other.page);
  });

  await test.step('with a game to continue, and a full table nearby', async () => {
    const { origin, manager, seat } = await hostFromHome(lab, other.page, machine.address);
    await manager.send({ type: 'configure', name: 'W'.repeat(40) });
    for (const name of AWKWARD_NAMES.slice(2, 10)) await seat(name);
    await expect(nearbyTable(page, origin)).toContainText(/<b>Bjørn<\/b>.*Ægir/s);
    await expect(page.locator('.network-help')).toBeHidden();
    await expectSoundHome(page);
  });

  await test.step('with the text at 200%', async () => {
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expectSoundLayout(page, { scrolls: true });
  });
});
