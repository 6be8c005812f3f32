import type { Page } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, nearbyTable, scanQrCode, showCards, sitDown, test } from './support/desktop';
import { PHONE, Phone } from './support/phone';
import { keepScore } from './support/scorekeeper';

test.skip(lacks('lan', 'electron'));

/** Plays to the end by clicking, and returns each round's final bid and every card that did not play itself. */
async function playByClicking(player: Phone, onNewRound?: (round: number) => Promise<void>) {
  const clicked = { bids: [] as number[], cards: [] as (string | null)[] };
  for (let turn = await player.nextTurn(); turn; turn = await player.nextTurn()) {
    if (turn === 'bid') {
      await onNewRound?.(clicked.bids.length + 1);
      clicked.bids.push(await player.bid(Math.round((await player.cards.count()) / 4)));
    } else if (turn === 'change-bid') clicked.bids[clicked.bids.length - 1] = await player.bid();
    else clicked.cards.push(await player.play());
  }
  return clicked;
}

async function expectTotals(page: Page, totals: number[]) {
  await page.getByRole('button', { name: 'Score sheet' }).click();
  await expect(page.locator('tfoot [data-total]')).toHaveText(totals.map(String));
}

for (const [peak, rounds] of [
  [2, 'four rounds'],
  [10, 'twenty rounds @long'],
] as const) {
  test(`over the LAN the right player wins, as two laptops, a phone and a bot play ${rounds}`, async ({
    lab,
    device,
  }) => {
    test.skip(lacks({ program: 'zbarimg' }));

    const [first, second] = await Promise.all([lab.laptop(), lab.laptopOn(lab.machine())]);
    const { origin, manager } = await hostFromHome(lab, first.page);
    await manager.send({ type: 'set-rules', rules: { ...manager.snapshot.table.rules, peak } });
    const kari = await sitDown(first.page, 'Kari');

    const opening = first.app.waitForEvent('window');
    await first.page.getByRole('button', { name: 'Show the table in a window' }).click();
    const display = await opening;

    await expect(nearbyTable(second.page, origin)).toContainText(/Kari.*Not started/s);
    await nearbyTable(second.page, origin).click();
    const ola = await Phone.join(second.page, 'Ola');

    await expect(display.getByText('Ola', { exact: true })).toBeVisible();
    const scanned = await scanQrCode(display);
    expect(scanned).toBe(`${origin}/`);
    const ase = await Phone.join(await device(scanned, PHONE), 'Åse');
    expect(await ase.page.evaluate(() => isSecureContext)).toBe(false);

    const bystander = await lab.client(origin);
    const count = keepScore(bystander, peak);
    await first.page.getByRole('button', { name: 'Add a bot' }).click();
    const names = (await bystander.until(({ players }) => players.length === 4)).players.map(
      ({ name }) => name,
    );
    await first.page.getByRole('button', { name: 'Start the game' }).click();
    await showCards(first.page);

    // Every hand is dealt and unplayed at this point.
    async function expectTableOnDisplay(round: number) {
      await expect(display.locator('.round-stage')).toContainText(
        new RegExp(`Round ${round}\\s*of ${2 * peak}`),
      );
      await expect(display.locator('.seat-name bdi')).toHaveText(names);
      await expect(display.locator('[data-card]:not([data-card="back"])')).toHaveCount(0);
    }
    const clicked = await Promise.all([
      playByClicking(kari, expectTableOnDisplay),
      playByClicking(ola),
      playByClicking(ase),
    ]);

    await bystander.until(({ table }) => table.stage === 'finished');
    const seats = count();
    expect(seats.slice(0, 3)).toMatchObject(clicked);
    const totals = seats.map(({ total }) => total);
    const winners = names.filter((_name, seat) => totals[seat] === Math.max(...totals));
    for (const page of [display, kari.page, ola.page, ase.page]) {
      await expect(page.locator('.podium-step[data-place="1"] bdi')).toHaveText(winners);
      await expectTotals(page, totals);
    }
  });
}

test('a whole game finishes at 20% packet loss @long', async ({ lab }) => {
  test.skip(lacks({ program: 'nft' }));
  const lossy = lab.machine();
  lossy.losePackets(20);
  const [first, second] = await Promise.all([lab.laptop(), lab.laptopOn(lossy)]);
  const { origin, manager, seat } = await hostFromHome(lab, first.page);
  const count = keepScore(manager);

  const longWait = { timeout: 120_000 };
  await nearbyTable(second.page, origin).click(longWait);
  second.page.setDefaultTimeout(longWait.timeout);
  await second.page.getByRole('textbox', { name: 'Your name' }).fill('Ola');
  // A seat is asked for only once, so a person would press again if the first try was lost.
  await expect(async () => {
    await second.page.keyboard.press('Enter');
    await expect(second.page.getByText('You are in!')).toBeVisible({ timeout: 10_000 });
  }).toPass(longWait);
  (await seat('Kari')).autoplay();
  await manager.send({ type: 'start' });

  const clicked = await playByClicking(new Phone(second.page));
  const seats = count();
  expect(seats[0]).toMatchObject(clicked);
  await expectTotals(
    second.page,
    seats.map(({ total }) => total),
  );
  expect(lossy.packetsLost()).toBeGreaterThan(50);
});
