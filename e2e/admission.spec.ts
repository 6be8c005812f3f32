import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, namesAt } from './support/lobby';
import { Phone, PHONE } from './support/phone';

async function enterCode(page: Page, code: string) {
  await page.getByLabel('Table code').fill(code);
  await page.keyboard.press('Enter');
}

test('only the secret runs the table, and it leaves the address bar', async ({ host, device }) => {
  const page = await device(`${host.origin}/#secret=guess`);
  await expect(page.getByText('That address does not run this table.')).toBeVisible();
  await expect(page.getByLabel('Your name')).toBeVisible();

  await page.goto(host.manageUrl);
  await expect(button(page, 'Add a bot')).toBeVisible();
  await expect(page).toHaveURL(`${host.origin}/`);
  await page.reload();
  await expect(button(page, 'Add a bot')).toBeVisible();

  const otherDevice = await device(host.origin);
  await expect(otherDevice.getByLabel('Your name')).toBeVisible();
});

test('a wrong secret is told of also when the table answers before the texts have come @long', async ({
  host,
  device,
}) => {
  const page = await device('about:blank');
  const answered = new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => String(payload).includes('"snapshot"') && resolve(null)),
    ),
  );
  await page.route(/assets\/[^/]*first[^/]*\.js/, (route) => answered.then(() => route.continue()));
  await page.goto(`${host.origin}/#secret=guess`, { waitUntil: 'commit' });
  await expect(page.getByText('That address does not run this table.')).toBeVisible();
});

test('a private table asks players and displays for its code, which the QR code carries', async ({
  host,
  device,
}) => {
  await host.seat('Ola');
  const laptop = await device(host.manageUrl);
  await laptop.getByText('Table settings').click();
  await laptop.getByRole('switch', { name: 'Private table' }).click();
  const { code, joinUrl } = (await host.manager.until(({ table }) => table.code)).table;
  await expect(laptop.locator('.invite-card')).toContainText(code!);
  await expect(laptop.getByRole('img', { name: `QR code for ${host.origin}/?code=${code}` })).toBeVisible();
  expect(await (await fetch(`${host.origin}/info`)).text()).not.toContain('Ola');

  const display = await device(host.displayUrl);
  await enterCode(display, '12');
  await expect(display.getByRole('alert')).toHaveText('The code has 4 digits.');
  await expect(display.getByText('Ola')).toBeHidden();
  await enterCode(display, code!);
  await expect(display.locator('.table-screen')).toContainText('Ola');
  await display.reload();
  await expect(display.locator('.table-screen')).toContainText('Ola');

  await Phone.join(await device(joinUrl, PHONE), 'Kari');
  await expect.poll(namesAt(host)).toEqual(['Ola', 'Kari']);
});

test('wrong codes are slowed, and the right one gets in after the wait @long', async ({ host, device }) => {
  await host.configure({ private: true });
  const code = host.manager.snapshot.table.code!;
  const wrong = code === '0000' ? '1111' : '0000';
  const page = await device(host.origin, PHONE);
  await enterCode(page, wrong);
  await expect(page.getByRole('alert')).toHaveText('That code is not right.');

  // The wait may run out before a slow machine has typed the code, so the test guesses on until it shows.
  await expect(async () => {
    while ((await host.connect({ code: wrong })).bye === 'wrong-code');
    await page.goto(`${host.origin}/?code=${code}`);
    await expect(page.getByRole('alert')).toContainText('Too many wrong codes', { timeout: 5000 });
  }).toPass();
  await expect(page.getByLabel('Your name')).toBeVisible();
});
