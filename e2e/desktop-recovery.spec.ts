import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { STANDARD_RULES } from '../shared/engine';
import {
  expect,
  hostFromHome,
  logOf,
  manage,
  nearbyTable,
  showCards,
  sitDown,
  test,
} from './support/desktop';
import { expectAccessible, expectSoundLayout } from './support/layout';
import { PHONE, Phone } from './support/phone';

test.skip(lacks('lan', 'electron'));

const THREE_DOWN = {
  type: 'set-rules',
  rules: { ...STANDARD_RULES, ladder: 'down', peak: 3, hook: 'none' },
} as const;

/** The page's storage reaches the disk a moment after it is written. */
async function expectOnDisk(dataDir: string, key: string) {
  const folder = join(dataDir, 'desktop', 'Local Storage', 'leveldb');
  const isStored = () => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(key));
  await expect.poll(isStored).toBe(true);
}

async function continueGame(page: Page): Promise<Phone> {
  await page.getByRole('button', { name: /Continue the game.*Round 1 of 3.*Kari, Ola/s }).click();
  await showCards(page);
  return new Phone(page);
}

test('after a kill the app offers to continue with the same hands and sealed bids, also on a new address @long', async ({
  lab,
  device,
}) => {
  const machine = lab.machine();
  let laptop = await lab.laptopOn(machine);
  const { origin, manager } = await hostFromHome(lab, laptop.page, machine.address);
  let kari = await sitDown(laptop.page, 'Kari');
  let ola = await Phone.join(await device(origin, PHONE), 'Ola');
  await manager.send(THREE_DOWN);
  await manager.send({ type: 'set-dealer', player: manager.snapshot.players[1]!.id });
  await manager.send({ type: 'start' });
  await showCards(laptop.page);
  await kari.bid(2);
  await ola.nextTurn();
  const hands = [await kari.held(), await ola.held()];
  expect(hands.flat()).toHaveLength(6);
  await expectOnDisk(laptop.dataDir, 'token.own');

  await test.step('on the same address, the phone comes back by itself', async () => {
    await laptop.kill();
    await expect(ola.page.getByText('Reconnecting')).toBeVisible();
    laptop = await lab.laptopOn(machine, laptop.dataDir);
    kari = await continueGame(laptop.page);
    await expect(ola.page.getByText('Reconnecting')).toBeHidden();
    await ola.bid(0);
    await expect(ola.seat(0).locator('.tally')).toHaveAttribute('data-bid', '2');
    expect([await kari.held(), await ola.held()]).toEqual(hands);
  });

  await test.step('on a new address, the phone asks for its seat', async () => {
    await laptop.kill();
    machine.changeAddress();
    laptop = await lab.laptopOn(machine, laptop.dataDir);
    kari = await continueGame(laptop.page);
    ola = new Phone(await device(`http://${machine.address}:5252`, PHONE));
    await ola.page.getByRole('button', { name: 'Ola' }).click();
    await laptop.page.getByRole('button', { name: 'Give the seat' }).click();
    await expect.poll(async () => [await kari.held(), await ola.held()]).toEqual(hands);
    expect(await kari.nextTurn()).toBe('card');
  });

  await test.step('a damaged game is named, and left untouched', async () => {
    await laptop.kill();
    const [file] = readdirSync(join(laptop.dataDir, 'games'));
    const path = join(laptop.dataDir, 'games', file!);
    const damaged = readFileSync(path, 'utf8').replace('\n{', '\n?');
    writeFileSync(path, damaged);
    const { page } = await lab.laptopOn(machine, laptop.dataDir);
    await expect(page.getByText(`${file} could not be opened`)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Continue the game' })).toBeHidden();
    expect(readFileSync(path, 'utf8')).toBe(damaged);
  });
});

for (const way of ['at once', 'after a restart']) {
  test(`a laptop that had joined continues from the score sheet, ${way} @long`, async ({ lab }) => {
    const machine = lab.machine();
    const [lost, guest] = await Promise.all([lab.laptopOn(machine), lab.laptop()]);
    const { origin, manager, seat } = await hostFromHome(lab, lost.page, machine.address);
    (await seat('Kari')).autoplay();
    await nearbyTable(guest.page, origin).click();
    const ola = await Phone.join(guest.page, 'Ola');
    await manager.send({ type: 'add-bot', level: 'easy' });
    await manager.send(THREE_DOWN);
    await manager.send({ type: 'start' });
    for (let move = 0; move < 3; move++) await ola.move();
    await ola.nextTurn();
    const { game, players } = await manager.until((snapshot) => snapshot.game?.round?.index === 1);
    await lost.kill();

    let { page } = guest;
    if (way === 'at once') {
      await expect(page.getByRole('dialog', { name: 'The host does not answer' })).toBeVisible({
        timeout: 40_000,
      });
      await expectSoundLayout(page);
      await expectAccessible(page);
    } else {
      await expectOnDisk(guest.dataDir, 'lastSheet');
      await guest.kill();
      ({ page } = await lab.laptop(guest.dataDir));
    }
    await page.getByRole('button', { name: 'Continue from the score sheet' }).click();

    const next = await (await manage(lab, page)).manager.until((snapshot) => snapshot.game?.round);
    expect(next.game).toMatchObject({
      rules: game!.rules,
      results: [{ ...game!.results[0], carried: true }],
      totals: game!.totals,
      round: { index: 1, cards: 2, dealer: game!.round!.dealer },
    });
    expect(next.players).toMatchObject([
      { name: 'Kari', away: true },
      { name: 'Ola', away: false },
      { name: players[2]!.name, level: 'easy' },
    ]);
    await expect(page.getByRole('dialog', { name: 'Join the table' })).toBeVisible();
  });
}

/** Playwright loses a page that has crashed, so the main process does the looking. */
function countInWindows(app: ElectronApplication, selector: string): Promise<unknown[]> {
  return app.evaluate(({ BrowserWindow }, wanted) => {
    const script = `document.querySelectorAll(${JSON.stringify(wanted)}).length`;
    const windows = BrowserWindow.getAllWindows().sort((one, other) => one.id - other.id);
    return Promise.all(windows.map(({ webContents }) => webContents.executeJavaScript(script)));
  }, selector);
}

test('windows that hang come back untouched, at their table and in their role @long', async ({ lab }) => {
  test.skip(lacks('posix'));
  const { app, page, dataDir } = await lab.laptop();
  await page.getByRole('button', { name: 'Play alone' }).click();
  await new Phone(page).nextTurn();
  await page.evaluate(() => window.bondebridge!.showDisplay());
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Use as table display' }).click();
  await page
    .getByRole('dialog', { name: /Use this screen/ })
    .getByRole('button', { name: /table display/ })
    .click();
  await expect.poll(() => countInWindows(app, '.table-screen')).toEqual([1, 1]);

  await app.evaluate(async ({ BrowserWindow }) => {
    const windows = BrowserWindow.getAllWindows().sort((one, other) => one.id - other.id);
    const [main, display] = windows.map(({ webContents }) => webContents);
    const restarts = [main!, display!].map(
      (contents) => new Promise<void>((resolve) => contents.once('did-finish-load', () => resolve())),
    );
    process.kill(main!.getOSProcessId(), 'SIGSTOP');
    display!.executeJavaScript('for (;;);').catch(() => {});
    await Promise.all(restarts);
  });
  await expect.poll(() => countInWindows(app, '.table-screen')).toEqual([1, 1]);
  expect(await countInWindows(app, '[data-slot] [data-card]')).toEqual([0, 0]);
  expect(logOf(dataDir).match(/A window does not answer/g)).toHaveLength(2);
});

test('a window that waits for the print dialog is not taken for hung @long', async ({ lab }) => {
  test.skip(lacks('posix'));
  const { app, page, dataDir } = await lab.laptop();
  await hostFromHome(lab, page);
  await page.evaluate(() => window.bondebridge!.showDisplay());
  await expect.poll(() => app.windows().length).toBe(2);
  // With no printer there is no dialog, so the page is told that it prints, and then held still.
  await page.evaluate(() => (dispatchEvent(new Event('beforeprint')), window.bondebridge!.state()));

  // The other window is the clock: it hangs twice meanwhile.
  const printerSurvived = await app.evaluate(async ({ BrowserWindow }) => {
    const windows = BrowserWindow.getAllWindows().sort((one, other) => one.id - other.id);
    const [main, display] = windows.map(({ webContents }) => webContents);
    const pid = main!.getOSProcessId();
    process.kill(pid, 'SIGSTOP');
    for (let hang = 0; hang < 2; hang++) {
      await display!.executeJavaScript('0');
      process.kill(display!.getOSProcessId(), 'SIGSTOP');
      await new Promise<void>((resolve) => display!.once('did-finish-load', () => resolve()));
    }
    const isSame = main!.getOSProcessId() === pid;
    if (isSame) process.kill(pid, 'SIGCONT');
    return isSame;
  });
  expect(printerSurvived).toBe(true);
  expect(logOf(dataDir).match(/A window does not answer/g)).toHaveLength(2);
});

test('a crash in the network service leaves the table open, and the window joins it again @long', async ({
  lab,
}) => {
  const { app, page } = await lab.laptop();
  const { seat } = await hostFromHome(lab, page);
  await app.evaluate((electron) => {
    const network = electron.app.getAppMetrics().find(({ serviceName }) => serviceName?.includes('Network'));
    process.kill(network!.pid, 'SIGKILL');
  });
  await seat('Solveig');
  await expect(page.getByText('Solveig').first()).toBeVisible();
});

test('crashed windows restart by themselves, in their seat and at their table @long', async ({ lab }) => {
  const { app, page } = await lab.laptop();
  await page.getByRole('button', { name: 'Play alone' }).click();
  const player = new Phone(page);
  await player.nextTurn();
  const [card] = await player.held();
  await page.evaluate(() => window.bondebridge!.showDisplay());

  const handOrTable = `[data-slot] [data-card="${card}"], .round-stage`;
  await expect.poll(() => countInWindows(app, handOrTable)).toEqual([1, 1]);

  await app.evaluate(async ({ BrowserWindow }) => {
    const restarts = BrowserWindow.getAllWindows().map(({ webContents }) => {
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
    });
    await Promise.all(restarts);
  });
  await expect.poll(() => countInWindows(app, handOrTable)).toEqual([1, 1]);
});
