import type { Page } from '@playwright/test';
import { STANDARD_RULES } from '../shared/engine';
import { expect, test } from './support/fixtures';
import { AWKWARD_NAMES, expectSoundLayout, SIZES } from './support/layout';
import { button, chooseInMenu, namesAt } from './support/lobby';
import { Phone, PHONE } from './support/phone';

async function submitName(page: Page, name: string) {
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

test('a name and Enter give a seat, and the phone remembers the name', async ({ host, device }) => {
  const page = await device(host.origin, PHONE);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect(page.getByLabel('Your name')).toHaveAccessibleDescription('Up to 16 characters');
  await page.keyboard.type('Kari');
  await page.keyboard.press('Enter');
  await expect(page.getByText('You are in!')).toBeVisible();
  await expect(page.getByText('20 rounds')).toBeVisible();
  await expect.poll(namesAt(host)).toEqual(['Kari']);

  await chooseInMenu(page, 'Give up my seat', { confirm: true });
  await expect.poll(namesAt(host)).toEqual([]);
  await page.reload();
  await expect(page.getByLabel('Your name')).toHaveValue('Kari');
});

test('names with æøå, emoji, right-to-left script or markup show as typed', async ({ host, device }) => {
  const names = AWKWARD_NAMES.slice(0, 8);
  await host.seat(...names.slice(0, -1));
  const page = await device(host.origin, { viewport: SIZES.smallPhone });
  await submitName(page, names.at(-1)!);
  await expect(page.locator('.lobby ol bdi')).toHaveText(names);
  await expect(page.locator('main b')).toHaveCount(0);
  await expectSoundLayout(page);
});

test('the language follows the device, switches on the first screen, and is kept', async ({
  host,
  device,
}) => {
  const page = await device(host.origin, { locale: 'nn-NO' });
  await page.getByLabel('Navnet ditt').fill('Kari');
  await expect(page.locator('html')).toHaveAttribute('lang', 'nb');
  // The left edge, since each radio must lie exactly over its own word.
  const word = (await page.getByText('English').boundingBox())!;
  await page.mouse.click(word.x + 4, word.y + word.height / 2);
  await expect(page.getByLabel('Your name')).toHaveValue('Kari');
  await page.reload();
  await expect(page.getByLabel('Your name')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a browser that stores nothing keeps its seat through a restart of the host @long', async ({
  host,
  device,
}) => {
  const page = await device('about:blank');
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: () => JSON.parse('refused') as unknown });
    }
  });
  await page.goto(host.origin);
  await Phone.join(page, 'Kari');
  await host.restart();
  await host.manager.until(({ players }) => players[0]?.away === false);
});

test('the host swaps seats by dragging with a mouse or a finger, or with the keyboard @long', async ({
  host,
  device,
}) => {
  await host.seat('A', 'B', 'C', 'D');
  const page = await device(host.manageUrl, { viewport: SIZES.tv, hasTouch: true });
  const order = () => namesAt(host)().join('');
  async function gripOf(name: string) {
    const { x, y } = (await button(page, `Move ${name}`).locator('.player-mark').boundingBox())!;
    return { x: x + 22, y: y + 22 };
  }

  await button(page, 'Add a bot').waitFor();
  const [top, third] = [await gripOf('A'), await gripOf('C')];
  await page.mouse.move(top.x, top.y);
  await page.mouse.down();
  await page.mouse.move(third.x, third.y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(order).toBe('CBAD');

  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await gripOf('D')] });
  for (const point of [third, top])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(order).toBe('DBAC');

  await button(page, 'Move B').press('Enter');
  await button(page, 'Swap with C').press('Enter');
  await expect.poll(order).toBe('DCAB');
  await expect(button(page, 'Move C')).toBeFocused();
});

test('a phone that is handed the controls sets up the game and starts it @long', async ({ host, device }) => {
  const laptop = await device(host.manageUrl);
  const { page, screen } = await Phone.join(await device(host.origin, PHONE), 'Kari');
  await expect(button(page, 'Start the game')).toBeHidden();
  await button(laptop, 'Let Kari run the table').click();

  await expect(button(page, 'Start the game')).toBeDisabled();
  await button(page, 'Add a bot').click();
  await button(page, 'Options for Dagros').click();
  await page.getByRole('radio', { name: 'Easy' }).click();
  await page.keyboard.press('Escape');
  await page.getByText('Table settings').click();
  await page.getByLabel('Table name').fill('Påske på hytta');
  await page.getByLabel('Table name').press('Enter');
  await page.getByLabel('First dealer').selectOption({ label: 'Dagros' });
  await page.getByRole('radio', { name: 'Brisk' }).click();
  const { hints } = host.manager.snapshot.table;
  await page.getByRole('switch', { name: 'Allow hints' }).click();
  await button(page, 'Start the game').click();

  await expect(screen).toBeVisible();
  await expect(laptop.locator('.table-screen')).toBeVisible();
  await expect(laptop.getByRole('dialog')).toBeHidden();
  expect(await host.manager.until(({ game }) => game?.round)).toMatchObject({
    table: { name: 'Påske på hytta', pace: 'brisk', hints: !hints, rules: STANDARD_RULES },
    players: [{ name: 'Kari' }, { level: 'easy' }],
    game: { firstDealer: 1 },
  });
});

test('names for the score pad are typed in one go, and a phone claims one of them @long', async ({
  host,
  device,
}) => {
  const laptop = await device(host.manageUrl);
  await laptop.getByRole('radio', { name: 'Score pad' }).click();
  await laptop.getByLabel('Player’s name').focus();
  await laptop.keyboard.type('Kari\nOla\nOldemor\nPer\n');
  await expect.poll(namesAt(host)).toEqual(['Kari', 'Ola', 'Oldemor', 'Per']);

  const phone = await device(host.origin, PHONE);
  await button(phone, 'Ola').click();
  await button(laptop, 'Give the seat').click();
  await expect(phone.getByText('You are in!')).toBeVisible();
  await host.manager.until(({ players }) => players[1]!.kind === 'human');
});

test('any browser can become the table display, stays one, and can change back @long', async ({
  host,
  device,
}) => {
  const page = await device(host.origin);
  await button(page, 'Use as table display').click();
  await page.reload();
  await expect(page.locator('.table-screen')).toBeVisible();
  await chooseInMenu(page, 'Stop being the table display');
  await expect(page.getByLabel('Your name')).toBeVisible();
});

test('help with the network is offered when nobody has come @long', async ({ host, device }) => {
  const page = await device('about:blank');
  await page.clock.install();
  await page.goto(host.manageUrl);
  await expect(page.getByText('Scan to join')).toBeVisible();
  await expect(page.getByText('Is nobody getting in?')).toBeHidden();
  await page.clock.fastForward('01:00');
  await expect(page.getByText(/firewall/i).first()).toBeVisible();
});
