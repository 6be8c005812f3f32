import type { Page } from '@playwright/test';
import { GAME_PRESETS, STANDARD_RULES } from '../shared/engine';
import { openPanel } from './support/book';
import { expect, test } from './support/fixtures';
import { startPad } from './support/pad';
import { PHONE } from './support/phone';

async function openPicker(page: Page) {
  await page.getByRole('button', { name: 'Change the rules' }).click();
  const picker = page.locator('.rules-picker');
  const tile = (name: string | RegExp) => picker.getByRole('button', { name });
  return { picker, tile };
}

test('ready-made games and variants are one click each, and every player reads the result', async ({
  host,
  device,
}) => {
  await host.seat('Ola', 'Per');
  const phone = await device(host.origin, PHONE);
  await phone.getByLabel('Your name').fill('Kari');
  await phone.getByRole('button', { name: 'Take a seat' }).click();
  const summary = phone.locator('.rules-summary');
  await expect(summary).toContainText('Standard game');
  const { picker, tile } = await openPicker(await device(host.manageUrl));

  await tile('International Oh Hell').click();
  await expect(summary).toContainText('The dealer bids last');
  await expect(picker.getByRole('list', { name: 'Rounds' }).getByRole('listitem')).toHaveCount(19);
  expect((await host.manager.until(({ table }) => !table.rules.repeatTurn)).table.rules).toEqual(
    GAME_PRESETS.international,
  );

  for (const name of ['Standard game', 'Kortere spill', 'Pannerunden', 'Bildekort gir ingen', 'Squares'])
    await tile(name).click();
  await expect(picker).toContainText('With 3 players: 153 tricks in all.');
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

test('every field can be set, and a choice that cannot work says why and changes nothing', async ({
  host,
  device,
}) => {
  const { picker, tile } = await openPicker(await device(host.manageUrl, PHONE));
  const choose = (group: string, name: string) =>
    picker.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).click();

  await tile('Toerne som markører').click();
  await tile('a turned card decides').click();
  await expect(picker.getByRole('alert')).toHaveText(/only be markers with fixed trump/);
  await expect(tile('a turned card decides')).toHaveAttribute('aria-pressed', 'false');

  await picker.getByText('All the rules').click();
  await choose('Bids are made', 'In turn');
  await choose('Who must keep', 'Left of dealer');
  await expect(picker.getByRole('alert')).toHaveText(/With bids in turn/);
  await expect(picker.getByRole('radio', { name: 'Dealer', exact: true })).toBeChecked();

  await choose('Hand sizes', 'Down and up');
  await picker.getByLabel('Largest hand').selectOption({ label: '7 cards' });
  for (const toggle of await picker.getByRole('switch').all()) await toggle.click();
  await choose('How trump is chosen', 'Drawn');
  await choose('Who plays the first card', 'Highest bid');
  await choose('A miss scores', 'Growing minus');
  await picker.getByLabel('Points for a hit').fill('101');
  await expect(picker.getByRole('alert')).toHaveText('Type a whole number from 0 to 100.');
  const numbers = {
    'Points for a hit': '20',
    'Added for each trick': '2',
    'Points for a zero bid': '0',
    'Penalty for': '3',
  };
  for (const [label, value] of Object.entries(numbers)) await picker.getByLabel(label).fill(value);

  await expect
    .poll(() => host.manager.snapshot.table.rules)
    .toEqual({
      ladder: 'down-up',
      peak: 7,
      repeatTurn: false,
      trump: 'drawn',
      twosAsMarkers: false,
      forehead: true,
      bidding: 'in-turn',
      hook: 'dealer',
      hookOneCard: false,
      firstLead: 'highest-bid',
      scoring: {
        base: 20,
        perTrick: 2,
        squared: true,
        zeroBid: 0,
        miss: 'growing',
        penalty: 3,
        streakPenalty: true,
      },
    });
});

test('the rules are checked again when someone joins or leaves', async ({ host, device }) => {
  await host.seat('Kari', 'Ola', 'Ingrid', 'Per');
  const { picker, tile } = await openPicker(await device(host.manageUrl));
  await tile('Toerne som markører').click();
  await host.manager.until(({ table }) => table.rules.twosAsMarkers);

  const [fifth] = await host.seat('Åse');
  await expect(picker.getByRole('alert')).toHaveText(/five or more players/);
  expect((await host.manager.ask({ type: 'start' })).error).toBe('markers-need-four-or-fewer');
  await fifth!.send({ type: 'leave' });
  await expect(picker.getByRole('alert')).toHaveCount(0);

  await host.seat('Åse', 'Jo', 'Liv');
  await expect(picker).toContainText('14 rounds');
});

test('house rules and the last rules outlive the host', async ({ host, device }) => {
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

test('a number that is refused is never kept in part, and stops Save and Done', async ({ host, device }) => {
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

test('the rules page gives the hands that a latecomer leaves room for', async ({ host, device }) => {
  await startPad(host, ['Kari', 'Ola', 'Ingrid', 'Per', 'Liv'], { ladder: 'down' });
  await host.manager.send({ type: 'pad', action: { type: 'arrive', name: 'Åse', seat: 0, points: 0 } });
  const panel = await openPanel(await device(host.manageUrl, PHONE), /Rules/);
  await expect(panel).toContainText('With 6 players now at the table, nobody gets more than 8 cards.');
  await expect(panel.locator('.round-ladder b')).toHaveText([...'8887654321']);
});
