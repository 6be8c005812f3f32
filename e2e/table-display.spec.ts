import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { trickWinner } from '../shared/engine';
import { expect, test } from './support/fixtures';
import { settle, SIZES } from './support/layout';

test.use({ viewport: SIZES.smallTv });

const NAMES = ['Kari', 'Ola', 'Åse'];
const seat = (page: Page, player: number) => page.locator(`.seat[data-player="${player}"]`);
const faces = (page: Page, within: string) => page.locator(`${within} [data-card]:not([data-card="back"])`);

async function scan(page: Page): Promise<string> {
  const path = test.info().outputPath('screen.png');
  await settle(page);
  await page.screenshot({ path });
  return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', path], { encoding: 'utf8' }).trim();
}

test('the QR code can be read at 720p: in the lobby, on request, and when someone drops out', async ({
  host,
  page,
}) => {
  test.skip(lacks({ program: 'zbarimg' }));
  await host.configure({ private: true });
  const { code } = host.manager.snapshot.table;
  const address = `${host.origin}/?code=${code}`;
  const [kari] = await host.seat(...NAMES);
  await page.goto(`${address}&display`);
  await expect(page.locator('.join-card')).toContainText(`${new URL(address).host}Table code ${code}`);
  expect(await scan(page)).toBe(address);

  await host.startGame();
  await expect(page.getByRole('heading', { name: 'Round 1 of 20' })).toBeVisible();
  await expect(page.locator('.qr-code')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show the QR code' }).click();
  expect(await scan(page)).toBe(address);
  await page.getByRole('button', { name: 'Close' }).click();

  kari!.close();
  await expect(seat(page, 0)).toContainText('Away');
  await expect(page.locator('.come-back-code')).toContainText(/Kari.? is away/);
  expect(await scan(page)).toBe(address);
  await host.connect({ token: kari!.token });
  await expect(page.locator('.qr-code')).toHaveCount(0);
});

test('the display follows a round: fists, the forced change, and the card that wins', async ({
  host,
  page,
}) => {
  const players = await host.seat(...NAMES);
  const bid = (player: number, number: number) => players[player]!.bid(number);
  await page.goto(host.displayUrl);
  await host.startGame({ ladder: 'down', peak: 5 });
  await expect(page.locator('.round-header')).toContainText(/Clubs are trump\s*Next:\s*diamonds/);
  await expect(seat(page, 2)).toContainText('Dealer');

  await bid(0, 2);
  await expect(seat(page, 0).locator('[data-bid="sealed"]')).toBeVisible();
  await expect(seat(page, 1)).toContainText('No bid yet');

  await bid(1, 3);
  await bid(2, 0);
  await expect(page.locator('.table-call')).toHaveText('5 bid on 5');
  await expect(page.locator('.speech-bubble')).toHaveText(/The bids add up!\s*.?Kari.? must change/);
  await expect(seat(page, 0).locator('.bid-hand-struck')).toHaveText('2');

  await players[0]!.until(({ prompt }) => prompt?.choice.kind === 'change-bid');
  await bid(0, 4);
  await expect(seat(page, 0).getByRole('img', { name: 'Bid 4, changed from 2' })).toBeVisible();
  await expect(page.locator('.round-sum')).toHaveText('7 bid on 5');

  await players[0]!.move();
  await players[1]!.move();
  const { trick } = (await host.manager.until(({ game }) => game?.round?.trick.length === 2)).game!.round!;
  await expect(faces(page, '.trick-card')).toHaveCount(2);
  await expect(faces(page, '.is-winning')).toHaveAttribute('data-card', trick[trickWinner(trick, 'C')]!);
  await expect(page.locator('.seat[aria-current]')).toContainText('Åse');
  await expect(seat(page, 0).locator('.tally')).toHaveText('0 of 4');
  await expect(seat(page, 0).getByRole('img', { name: /, led/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /, led/ })).toHaveCount(1);
});

test('a forehead round shows the turned card, and no card until it is played @long', async ({
  host,
  page,
}) => {
  const players = await host.seat(...NAMES);
  await page.goto(host.displayUrl);
  await host.startGame({ forehead: true, trump: 'drawn', bidding: 'in-turn', hook: 'dealer' });
  const { turned } = (await host.manager.until(({ game }) => game?.round)).game!.round!;
  await expect(page.locator('.speech-bubble')).toHaveText(/Kari.? to bid/);
  await expect(faces(page, 'main')).toHaveAttribute('data-card', turned!);

  for (const player of players) await player.move();
  await players[0]!.move();
  await expect(faces(page, '.trick-card')).toHaveCount(1);
  await expect(faces(page, '.round-trump')).toHaveAttribute('data-card', turned!);
  await expect(faces(page, 'main')).toHaveCount(2);
});

test('the twos lie on the table, with the trump marked @long', async ({ host, page }) => {
  await host.seat(...NAMES);
  await page.goto(host.displayUrl);
  await host.startGame({ twosAsMarkers: true, ladder: 'down' });
  await expect(faces(page, '.trump-markers')).toHaveCount(4);
  await expect(faces(page, '.trump-markers .is-trump')).toHaveAttribute('data-card', '2C');
});

test('a remote’s keys page through the whole sheet, and start a rematch @long', async ({ stage, page }) => {
  const game = await stage({ names: NAMES, rules: { peak: 6 }, pace: 'instant' });
  await game.playTo('finished');
  await game.open(page, 'host-display');
  await expect(page.locator('.result-podium')).toBeVisible();
  const walkTo = async (name: string) => {
    await expect(async () => {
      await page.keyboard.press('ArrowDown');
      expect(await page.getByRole('button', { name }).and(page.locator(':focus')).count()).toBe(1);
    }).toPass({ intervals: [0], timeout: 20_000 });
    await page.keyboard.press('Enter');
  };

  await walkTo('Score sheet');
  const rounds = () =>
    page.locator('tr[data-round]').evaluateAll((rows) => rows.map((row) => row.dataset.round).join());
  await expect.poll(rounds).toBe('1,2,3,4,5,6');
  await page.keyboard.press('ArrowRight');
  await expect.poll(rounds).toBe('7,8,9,10,11,12');
  const totals = game.host.snapshot.game!.totals.map(String);
  await expect(page.locator('[data-total]')).toHaveText(totals);

  await page.keyboard.press('Escape');
  await walkTo('Play again');
  await expect(page.getByRole('heading', { name: 'Round 1 of 12' })).toBeVisible();
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`what moves, with the motion setting "${reducedMotion}" @long`, async ({ stage, page }) => {
    const game = await stage({ names: NAMES, rules: { peak: 1, ladder: 'up' }, pace: 'brisk' });
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const note = (name: string) => (document.body.dataset.moved += ` ${name}`);
      const { animate } = Object.getOwnPropertyDescriptors(Element.prototype);
      Element.prototype.animate = function (this: Element, ...given) {
        note(this.getAttribute('class') ?? '');
        return animate.value!.apply(this, given);
      };
      addEventListener('animationstart', ({ animationName, target }) => {
        if (getComputedStyle(target as Element).animationDuration !== '0s') note(animationName);
      });
    });
    await game.open(page, 'display');
    while (game.host.snapshot.table.stage !== 'finished') {
      game.step();
      await game.shown();
      await settle(page);
      if (game.host.snapshot.hold === 'trick') await expect(faces(page, '.trick-card')).toHaveCount(3);
    }
    await expect(page.locator('.result-podium')).toBeVisible();

    const moved = ((await page.locator('body').getAttribute('data-moved')) ?? '').split(' ');
    const parts = [
      'card-is-dealt',
      'fist-knocks',
      'fist-opens',
      'card-arrives',
      'card-leaves',
      'podium-step',
    ];
    expect(parts.filter((part) => moved.includes(part))).toEqual(reducedMotion === 'reduce' ? [] : parts);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}
