import type { Page } from '@playwright/test';
import { STANDARD_RULES } from '../shared/engine';
import { expect, test } from './support/fixtures';
import { PHONE } from './support/phone';

async function openPicker(page: Page) {
  await page.getByRole('button', { name: 'Change the rules' }).click();
  const picker = page.locator('.rules-picker');
  const tile = (name: string | RegExp) => picker.getByRole('button', { name });
  return { picker, tile };
}

test('every player reads the rules that the host picks', async ({ host, device }) => {
  await host.seat('Ola', 'Per');
  const phone = await device(host.origin, PHONE);
  await phone.getByLabel('Your name').fill('Kari');
  await phone.getByRole('button', { name: 'Take a seat' }).click();
  const summary = phone.locator('.rules-summary');
  await expect(summary).toContainText('Standard game');
  const { picker, tile } = await openPicker(await device(host.manageUrl));

  await tile('International Oh Hell').click();
  await expect(summary).toContainText('The dealer bids last');
  for (const name of ['Standard game', 'Kortere spill', 'Pannerunden', 'Bildekort gir ingen', 'Squares'])
    await tile(name).click();
  await expect(picker.getByRole('row', { name: '3 3 19' })).toBeVisible();
  for (const words of [
    '17 rounds',
    'forehead',
    'A jack, queen or king means no trump',
    '10 + tricks × tricks',
  ]) {
    await expect(summary).toContainText(words);
  }

  await host.manager.send({ type: 'start' });
  await phone.getByRole('button', { name: 'Menu' }).click();
  await phone.getByRole('button', { name: 'Rules' }).click();
  await expect(phone.locator('.rules-page')).toContainText('The hands grow from 1 card to 17.');
  await phone.getByRole('radio', { name: 'Questions' }).click();
  await expect(phone.locator('.rules-page')).toContainText('you get 5 points');
});

test('house rules and the last rules outlive the host @long', async ({ host, device }) => {
  const page = await device(host.manageUrl);
  const { picker, tile } = await openPicker(page);
  await tile('Pannerunden').click();
  await tile('Five for zero').click();
  await tile('Save').click();
  await expect(picker.getByRole('alert')).toHaveText('Type a name first.');
  await picker.getByLabel('Keep these as house rules').fill('Hytta <i>på</i> fjellet');
  await tile('Save').click();
  await expect(tile(/^Hytta <i>på/)).toHaveAttribute('aria-pressed', 'true');
  await tile('Quick game').click();
  await host.manager.until(({ table }) => table.rules.peak === 5);

  await page.close();
  await host.restart();
  const later = await device(host.manageUrl);
  await expect(later.locator('.rules-summary')).toContainText('Quick game');
  const again = await openPicker(later);
  await again.tile(/^Hytta/).click();
  await expect
    .poll(() => host.manager.snapshot.table.rules)
    .toEqual({ ...STANDARD_RULES, forehead: true, scoring: { ...STANDARD_RULES.scoring, zeroBid: 5 } });

  await again.tile(/^Delete Hytta/).click();
  await later.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(again.tile(/Hytta/)).toHaveCount(0);
});

test('a number that is refused is never kept in part, and stops Save and Done @long', async ({
  host,
  device,
}) => {
  const page = await device(host.manageUrl);
  const { picker, tile } = await openPicker(page);
  await picker.locator('summary').click();
  const field = picker.getByLabel('Points for a hit');
  await field.clear();
  await field.pressSequentially('150');
  await picker.getByLabel('Keep these as house rules').fill('Hytta');
  await tile('Save').click();
  await expect(picker.getByText('Not saved. Correct the marked number first.')).toBeVisible();
  await picker.locator('summary').click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(field).toBeFocused();
  await expect.poll(() => host.manager.snapshot.table.rules.scoring.base).toBe(10);

  await field.fill('50');
  await tile('Save').click();
  await expect(picker.getByText('Saved under ready-made games.')).toBeVisible();
  const { manage } = await host.manager.until(({ manage }) => manage!.houseRules.length > 0);
  expect(manage!.houseRules).toMatchObject([{ name: 'Hytta', rules: { scoring: { base: 50 } } }]);
});
