import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import { findElectron } from '../scripts/machine/electron';
import { lacks } from '../scripts/testing/needs';
import {
  chooseFromMenu,
  expect,
  hostedBy,
  hostFromHome,
  logOf,
  showCards,
  sitDown,
  test,
} from './support/desktop';
import { APP_ENV, appArguments } from './support/desktop-app';
import { expectAccessible, expectSoundLayout } from './support/layout';

test.skip(lacks('lan', 'electron'));

/** The right part of the virtual display. */
const TV = { x: 1200, y: 0, width: 720, height: 405 };

/** Native dialogs cannot be clicked from here, so this notes each question and presses the chosen button. */
function answerQuestions(app: ElectronApplication) {
  return app.evaluateHandle(({ dialog }) => {
    const user = { presses: 'Keep It Open', asked: [] as string[] };
    dialog.showMessageBox = (async (_window: unknown, { message, buttons }: Electron.MessageBoxOptions) => {
      user.asked.push(message);
      return { response: buttons!.indexOf(user.presses) };
    }) as never;
    return user;
  });
}

/** A virtual display has no socket to plug a TV into, so Electron's list of screens is changed instead. */
function plugTv(app: ElectronApplication, isPlugged: boolean) {
  return app.evaluate(
    ({ screen }, { bounds, on }) => {
      const left = { x: 0, y: 0, width: bounds.x, height: 1080 };
      const laptop = { ...screen.getPrimaryDisplay(), bounds: left, workArea: left };
      const tv = { ...laptop, id: laptop.id + 1, internal: false, bounds, workArea: bounds };
      screen.getAllDisplays = () => (on ? [laptop, tv] : [laptop]);
      screen.emit(on ? 'display-added' : 'display-removed', {}, tv);
    },
    { bounds: TV, on: isPlugged },
  );
}

function displayWindows(app: ElectronApplication) {
  return app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter(({ webContents }) => webContents.getURL().endsWith('?display'))
      .map((window) => ({ x: window.getNormalBounds().x, fullScreen: window.isFullScreen() })),
  );
}

function isKeptAwake(app: ElectronApplication) {
  return app.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3, 4].some((id) => powerSaveBlocker.isStarted(id)));
}

test('an app that opened on the TV moves to the laptop when the table is sent there @long', async ({
  lab,
}) => {
  const { app, page } = await lab.laptop();
  await hostFromHome(lab, page);
  await app.evaluate(({ screen, BrowserWindow }, bounds) => {
    const left = { x: 0, y: 0, width: bounds.x, height: 1080 };
    const tv = { ...screen.getPrimaryDisplay(), internal: false, bounds: left, workArea: left };
    const laptop = { ...tv, id: tv.id + 1, internal: true, bounds, workArea: bounds };
    BrowserWindow.getAllWindows()[0]!.setPosition(0, 0);
    screen.getAllDisplays = () => [tv, laptop];
    screen.emit('display-added', {}, laptop);
  }, TV);
  const opening = app.waitForEvent('window');
  await page.getByRole('button', { name: 'Show the table on the TV' }).click();
  await (await opening).waitForLoadState();
  await expect.poll(() => displayWindows(app)).toMatchObject([{ x: 0 }]);
  const main = await app.browserWindow(page);
  await expect.poll(() => main.evaluate((each) => each.getBounds().x)).toBe(TV.x);
});

test('the table goes to the TV and back, the hand is guarded, and closing asks first @long', async ({
  lab,
}) => {
  const { app, page, dataDir } = await lab.laptop();
  const user = await answerQuestions(app);
  expect(await isKeptAwake(app)).toBe(false);
  const { manager, seat } = await hostFromHome(lab, page);
  await expect(page.getByText('Closing the lid')).toBeVisible();
  const kari = await sitDown(page, 'Kari');
  const ola = await seat('Ola');
  const guard = page.getByRole('dialog', { name: 'Can others see this screen?' });

  await test.step('one click fills the second screen, also at a private table', async () => {
    await manager.send({ type: 'configure', private: true });
    await plugTv(app, true);
    const opening = app.waitForEvent('window');
    await page.getByRole('button', { name: 'Show the table on the TV' }).click();
    const display = await opening;
    await expect(display.locator('.table-screen')).toContainText('Ola');
    expect(await displayWindows(app)).toEqual([{ x: TV.x, fullScreen: true }]);
    expect((await display.evaluate(() => window.bondebridge!.state())).target).not.toHaveProperty('secret');
  });

  await test.step('the lobby and the game keep the screen awake, and the hand shows on the laptop', async () => {
    expect(await isKeptAwake(app)).toBe(true);
    await manager.send({ type: 'start' });
    await expect(kari.cards).toBeVisible();
    await expect(guard).toBeHidden();
    expect(await isKeptAwake(app)).toBe(true);
  });

  await test.step('unplugging brings the table back, and covers the hand', async () => {
    await plugTv(app, false);
    await expect.poll(() => displayWindows(app)).toMatchObject([{ fullScreen: false }]);
    await expect(guard).toBeVisible();
    await page.keyboard.press('Escape');
    await page.mouse.click(2, 2);
    await expect(guard).toBeVisible();
    await expectSoundLayout(page);
    await expectAccessible(page);
    await showCards(page);
    await plugTv(app, true);
    await expect.poll(() => displayWindows(app)).toEqual([{ x: TV.x, fullScreen: true }]);
  });

  await test.step('the log is one menu click away, and holds no secrets', async () => {
    const opened = await app.evaluateHandle(({ shell }) => {
      const paths: string[] = [];
      shell.openPath = async (path) => (paths.push(path), '');
      return paths;
    });
    await chooseFromMenu(app, 'log');
    await expect.poll(() => opened.jsonValue()).toEqual([join(dataDir, 'bondebridge.log')]);
    const secrets = [ola.token, (await hostedBy(page)).secret, 'code=', '\\b[2-9TJQKA][CDHS]\\b'];
    expect(logOf(dataDir)).toContain('Hosting at http://10.77.0.1');
    expect(logOf(dataDir)).not.toMatch(new RegExp(secrets.join('|')));
  });

  await test.step('closing the window, quitting and leaving all ask, and no keeps the table', async () => {
    const timesAsked = () => user.evaluate(({ asked }) => asked.length);
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.close());
    await expect.poll(timesAsked).toBe(1);
    await app.evaluate((electron) => electron.app.quit());
    await expect.poll(timesAsked).toBe(2);
    await chooseFromMenu(app, 'leave');
    await expect.poll(timesAsked).toBe(3);
    await kari.bid(0);
  });

  await test.step('yes closes the table and its display, and lets the screen sleep', async () => {
    await user.evaluate((it) => void (it.presses = 'Close the Table'));
    await chooseFromMenu(app, 'leave');
    await ola.closed;
    expect(ola.bye).toBe('table-closed');
    await expect.poll(() => displayWindows(app)).toEqual([]);
    await expect.poll(() => isKeptAwake(app)).toBe(false);
    await page.getByRole('button', { name: 'Continue the game' }).click();
    await expect(kari.cards).toBeVisible();
    const exit = once(app.process(), 'exit');
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.close());
    expect(await exit).toEqual([0, null]);
  });
});

test('the app remembers its window and language, and has menus in both @long', async ({ lab }) => {
  const first = await lab.laptop();
  const menus = (app: ElectronApplication) =>
    app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));
  expect(await menus(first.app)).toEqual(['Game', 'Edit', 'View', 'Help']);
  await first.page.getByRole('radio', { name: 'Norsk' }).click();
  await expect.poll(() => menus(first.app)).toEqual(['Spill', 'Rediger', 'Vis', 'Hjelp']);

  await chooseFromMenu(first.app, 'rules');
  await expect(first.page.getByRole('dialog', { name: 'Regler' })).toBeVisible();
  await chooseFromMenu(first.app, 'pad');
  await expect(first.page.getByRole('radio', { name: 'Poengblokk' })).toBeChecked();

  const bounds = { x: 40, y: 60, width: 900, height: 640 };
  await first.app.evaluate(({ BrowserWindow }, wanted) => BrowserWindow.fromId(1)!.setBounds(wanted), bounds);
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBe(bounds.width);
  // An empty table closes without a question.
  await first.app.close();

  const { app, page } = await lab.laptop(first.dataDir);
  await expect(page.getByRole('button', { name: 'Åpne et bord' })).toBeVisible();
  await expect.poll(() => menus(app)).toContain('Spill');
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.getBounds())).toEqual(bounds);
});

test('a second start hands its saved game to the first, which saves files through dialogs @long', async ({
  lab,
  host,
}) => {
  await host.configure({ name: 'Påsken' });
  for (const player of await host.seat('Kari', 'Ola')) player.autoplay();
  await host.startGame({ ladder: 'up', peak: 2 });
  const { table } = await host.manager.until((snapshot) => snapshot.table.stage === 'finished');
  const folder = lab.folder();
  const file = join(folder, 'påsken.bondebridge');
  copyFileSync(join(host.dataDir, 'games', `${table.gameId}.jsonl`), file);

  const { app, page, dataDir } = await lab.laptop();
  const second = spawn(findElectron()!, [...appArguments(dataDir), file], { env: APP_ENV, stdio: 'ignore' });
  lab.atEnd(() => second.kill('SIGKILL'));
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(page.getByRole('dialog', { name: 'Cabin book' })).toContainText('Påsken');
  expect(readdirSync(join(dataDir, 'games'))).toEqual([`${table.gameId}.jsonl`]);

  await app.evaluate(({ dialog }, into) => {
    dialog.showSaveDialog = (async (_window: unknown, { defaultPath }: Electron.SaveDialogOptions) => {
      return { canceled: false, filePath: `${into}/${defaultPath!.split('/').at(-1)}` };
    }) as never;
  }, folder);
  const outcomes = await page.evaluate(async () => [
    await window.bondebridge!.saveFile({ name: '../jul.csv', bytes: new TextEncoder().encode('Åse') }),
    await window.bondebridge!.savePdf({ name: 'jul.pdf' }),
  ]);
  expect(outcomes).toEqual(['saved', 'saved']);
  expect(readFileSync(join(folder, '..-jul.csv'), 'utf8')).toBe('Åse');
  expect(readFileSync(join(folder, 'jul.pdf'), 'latin1')).toMatch(/^%PDF/);
});
