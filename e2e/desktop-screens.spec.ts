import type { ElectronApplication } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, showCards, sitDown, test as base } from './support/desktop';
import { startTwoScreens, type TwoScreens } from './support/desktop-screens';
import { expectAccessible, expectSoundLayout } from './support/layout';

const test = base.extend<{ screens: TwoScreens }>({
  screens: async ({ lab }, use) => {
    const screens = await startTwoScreens();
    lab.atEnd(screens.stop);
    await use(screens);
  },
});

const PROGRAMS = ['Xorg', 'openbox', 'xrandr', 'xdotool'].map((program) => ({ program }));
const GUARD = { name: 'Can others see this screen?' };

/** Where each window is, the main one first, and which has the keyboard by the X server's account. */
async function windowsOf(app: ElectronApplication, screens: TwoScreens): Promise<string[]> {
  const windows = await app.evaluate(({ BrowserWindow, screen }) =>
    BrowserWindow.getAllWindows()
      .sort((one, other) => one.id - other.id)
      .map((window) => {
        const { bounds } = screen.getDisplayMatching(window.getBounds());
        const isOnLaptop = screen
          .getAllDisplays()
          .some((each) => each.bounds.x === bounds.x && each.size.width === 1366);
        const fills = window.isFullScreen() && window.getBounds().width === bounds.width;
        return {
          place: `${fills ? 'fills' : 'on'} ${isOnLaptop ? 'laptop' : 'TV'}`,
          id: window.getNativeWindowHandle().readUInt32LE(),
        };
      }),
  );
  const keyboard = screens.keyboardWindow();
  return windows.map(({ place, id }) => (id === keyboard ? `${place}, keyboard` : place));
}

test.describe('under a real X server @long', () => {
  test.skip(() => lacks('lan', 'electron', ...PROGRAMS));

  test('a TV is plugged in, mirrored and unplugged in mid-game', async ({ lab, screens }) => {
    const { app, page } = await lab.laptop(undefined, [], screens.env);
    const expectWindows = (...places: string[]) => expect.poll(() => windowsOf(app, screens)).toEqual(places);
    const guard = page.getByRole('dialog', GUARD);
    const { manager, seat } = await hostFromHome(lab, page);
    await sitDown(page, 'Kari');
    await seat('Ola');
    await manager.send({ type: 'start' });
    await showCards(page);

    await test.step('a mirror covers a hand that was already shown', async () => {
      screens.setTv('mirror');
      await expect(guard).toContainText('switch off mirroring');
    });

    await test.step('an extended TV gets the table, and not the keyboard', async () => {
      screens.setTv('right');
      await expect(guard).toBeHidden();
      await page.getByRole('button', { name: 'Menu' }).click();
      const opening = app.waitForEvent('window');
      await page.getByRole('button', { name: 'Show the table on the TV' }).click();
      await expect((await opening).locator('.table-screen')).toContainText('Ola');
      await expectWindows('on laptop, keyboard', 'fills TV');
    });

    for (const [away, back] of [
      ['mirror', 'right'],
      ['unplugged', 'left'],
    ] as const) {
      await test.step(`${away}, the hand is covered, and the table returns with the TV`, async () => {
        screens.setTv(away);
        await expect(guard).toBeVisible();
        await expectWindows('on laptop, keyboard', 'on laptop');
        screens.setTv(back);
        await expectWindows('on laptop, keyboard', 'fills TV');
        await expect(guard).toBeHidden();
      });
    }
  });

  test('an app on the TV goes to the laptop, and one button swaps the screens', async ({ lab, screens }) => {
    screens.setTv('right');
    const { app, page } = await lab.laptop(undefined, [], screens.env);
    const expectWindows = (...places: string[]) => expect.poll(() => windowsOf(app, screens)).toEqual(places);
    const guard = page.getByRole('dialog', GUARD);
    const main = await app.browserWindow(page);
    const { manager, seat } = await hostFromHome(lab, page);
    await sitDown(page, 'Kari');
    await seat('Ola');
    await main.evaluate((window) => window.setPosition(1500, 100));
    await expectWindows('on TV, keyboard');
    await main.evaluate((window) => window.maximize());
    await manager.send({ type: 'start' });

    await guard.getByRole('button', { name: 'Show the table on the TV' }).click();
    await expectWindows('on laptop, keyboard', 'fills TV');
    await expectSoundLayout(page);
    await expectAccessible(page);
    await page.screenshot({ path: test.info().outputPath('guard.png') });
    await showCards(page);

    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Swap the screens' }).click();
    await expect(guard).toBeVisible();
    await expectWindows('on TV, keyboard', 'fills laptop');
    await main.evaluate((window) => window.setFullScreen(true));
    await expectWindows('fills TV, keyboard', 'fills laptop');
    await guard.getByRole('button', { name: 'Swap the screens' }).dblclick();
    await expectWindows('on laptop, keyboard', 'fills TV');
  });
});
