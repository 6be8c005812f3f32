import { lacks } from '../scripts/testing/needs';
import { expect, test } from './support/fixtures';
import { TestHost } from '../testing/host';
import { button } from './support/lobby';
import { Phone, PHONE } from './support/phone';
import { Relay } from './support/relay';

test('a bid changed during a break is shown as unsent, and then as too late', async ({ host, device }) => {
  const relay = await Relay.to(host.origin);
  const phone = await Phone.join(await device(relay.origin, PHONE), 'Kari');
  const others = await host.seat('Ola', 'Per');
  await host.startGame();
  await phone.bid(0);
  relay.leaveRange();
  await phone.page.locator('[data-bid-option="1"]').click();
  await expect(phone.page.getByText('Your bid of 1 has not reached the table yet.')).toBeVisible();
  for (const other of others) await other.send({ type: 'bid', prompt: other.snapshot.prompt!.id, bid: 0 });
  relay.returnToRange();
  await expect(phone.page.getByText('Your change to 1 came too late. Your bid is 0.')).toBeVisible();
  relay.close();
});

test('a request for a seat outlasts a break, and the hand-over leaves no old name @long', async ({
  host,
  device,
}) => {
  await host.seat('Kari', 'Ola', 'Per');
  await host.startGame();
  const laptop = await device(host.manageUrl);
  await button(laptop, 'Menu').click();
  await button(laptop, 'Players').click();
  await button(laptop, 'Options for Ola').click();
  await button(laptop, 'Give the seat to someone else').click();

  const relay = await Relay.to(host.origin);
  const page = await device(relay.origin, PHONE);
  await button(page, 'I am new here').click();
  await page.getByRole('button', { name: /Ola/ }).click();
  await page.getByLabel('Your name').fill('Liv');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Cancel')).toBeVisible();
  relay.leaveRange();
  await expect(button(laptop, 'Give the seat')).toBeHidden();
  relay.returnToRange();
  await button(laptop, 'Give the seat').click();

  await expect(page.locator('.hand-screen')).toBeVisible();
  await expect(laptop.getByRole('dialog', { name: 'Give the seat to someone else' })).toBeHidden();
  await expect(laptop.getByRole('dialog', { name: /Liv/ }).getByRole('textbox')).toHaveValue('Liv');
  relay.close();
});

test('the host is warned before a TV is shut out, and the TV returns by itself @long', async ({ device }) => {
  test.skip(lacks('lan'));
  // On Linux, connections to this address come from another one, as from another device.
  const host = await TestHost.start({ bind: '127.0.0.2' });
  try {
    const [tv, laptop] = [await device(host.displayUrl), await device(host.manageUrl)];
    await expect(tv.locator('.table-screen')).toBeVisible();
    await laptop.getByText('Table settings').click();
    const isPrivate = laptop.getByRole('switch', { name: 'Private table' });
    await isPrivate.click();
    await button(laptop.getByRole('dialog'), 'Make it private').click();
    await expect(tv.getByLabel('Table code')).toHaveValue('');
    await expect(isPrivate).toBeChecked();
    await isPrivate.click();
    await expect(tv.locator('.table-screen')).toBeVisible();
  } finally {
    await host.stop();
  }
});
