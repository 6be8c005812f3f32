import type { Page, WebSocketRoute } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { SIZES } from './support/layout';
import { GO_ON, SCORE, Scorer, seatPhone, startPad } from './support/pad';
import { PHONE } from './support/phone';
import { Relay } from './support/relay';

const FOUR = ['Kari', 'Ola', 'Ingrid', 'Per'];

/** Counts in the page, so that every tap counts, whoever made it. */
async function countTaps(page: Page): Promise<() => number> {
  let taps = 0;
  await page.exposeFunction('noteTap', () => taps++);
  await page.evaluate(`addEventListener('pointerdown', () => noteTap(), true)`);
  return () => taps;
}

test('seven keep score through a misdeal, a skipped round, double taps and an outage @long', async ({
  host,
  device,
}) => {
  const names = ['Kari', 'Ola', 'Ingrid', 'Per', 'Sofie', 'Nils', 'Åse'];
  await host.configure({ mode: 'pad' });
  const relay = await Relay.to(host.origin);
  const page = await device(relay.origin, PHONE);
  const scorer = await seatPhone(host, page, 'Kari');
  await host.seat('Ola');
  await host.manager.send({ type: 'give-controls', player: host.manager.snapshot.players[0]!.id });
  await startPad(host, names.slice(2), { ladder: 'up', peak: 6 });
  await scorer.expectRound(1);
  const taps = await countTaps(page);

  // The separate count, from what happened at the table.
  const totals = names.map(() => 0);
  async function writeResult(bids: number[], tricks: number[]): Promise<number> {
    const missed = names.filter((_, seat) => bids[seat] !== tricks[seat]);
    await scorer.press(GO_ON, ...missed.map((name) => `${name} missed`), SCORE);
    bids.forEach((bid, seat) => (totals[seat]! += bid === tricks[seat] ? 10 + bid : 0));
    return missed.length;
  }
  async function keepRound(bids: number[], tricks: number[]): Promise<void> {
    const before = taps();
    await scorer.press(...bids);
    const misses = await writeResult(bids, tricks);
    await expect.poll(() => taps() - before).toBe(names.length + misses + 2);
  }
  async function middleOf(name: string): Promise<[number, number]> {
    const { x, y, width, height } = (await scorer.button(name).boundingBox())!;
    return [x + width / 2, y + height / 2];
  }

  await keepRound([1, 0, 0, 1, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0]);

  // Three cards are dealt in the two-card round.
  await scorer.press(/^Round 2\/6/);
  await page.getByRole('radio', { name: '3' }).click();
  await scorer.press('Done');
  await keepRound([0, 3, 0, 0, 1, 0, 0], [0, 3, 0, 0, 0, 0, 0]);

  // So they skip the three-card round.
  await scorer.press(/^Round 3\/6/, 'Skip this round');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/Round 3\/5\s*4 cards/);

  // Ola's bid is tapped twice, so the last bid lands where the keys no longer are.
  const [two, one] = [await middleOf('2'), await middleOf('1')];
  await scorer.press(0);
  await Promise.all([page.touchscreen.tap(...two), page.touchscreen.tap(...two)]);
  await scorer.press(0, 1, 0, 1);
  await page.touchscreen.tap(...one);
  await expect(page.locator('.large-bids .bid')).toHaveText(['0', '2', '2', '0', '1', '0', '1']);
  await scorer.press('Bid for Ola: 2', /^Tapped twice/, 1);
  await writeResult([0, 2, 0, 1, 0, 1, 1], [0, 2, 1, 0, 0, 1, 0]);
  await scorer.expectTotals(totals);

  // Kari, who has a seat, loses the host for a whole round.
  await host.manager.until(({ pad }) => pad!.results.length === 3);
  relay.leaveRange();
  await keepRound([2, 0, 1, 0, 0, 1, 0], [2, 0, 1, 1, 0, 1, 0]);
  await expect(page.getByText('Not saved yet: 9 entries')).toBeVisible();
  relay.returnToRange();
  await host.manager.until(({ pad }) => pad!.results.length === 4);

  await keepRound([1, 1, 0, 2, 0, 0, 3], [1, 0, 0, 2, 1, 0, 2]);
  const { pad, plan } = await host.manager.until(({ table }) => table.stage === 'finished');
  expect([pad!.totals, pad!.unbalanced]).toEqual([totals, []]);
  expect(plan.map(({ cards }) => cards)).toEqual([1, 3, 4, 5, 6]);
  await scorer.press('Score sheet');
  await expect(page.locator('.score-sheet tfoot b')).toHaveText(totals.map(String));
  relay.close();
});

test('a phone keeps 20 rounds, through a correction, a latecomer and a killed host @long', async ({
  host,
  device,
}) => {
  await startPad(host, FOUR);
  const page = await device(host.manageUrl, PHONE);
  const scorer = new Scorer(page);
  await scorer.writeTricks();
  await page.reload();
  await scorer.expectRound(1);
  const taps = await countTaps(page);
  const names = [...FOUR];
  const totals = [0, 0, 0, 0];

  for (let round = 1; round <= 20; round++) {
    if (round === 4) {
      // In round 2 Ingrid was written down for a miss, but she had bid the trick that she took.
      await scorer.press(
        'Score sheet and corrections',
        /Correct round 2 for Ingrid/,
        /^Bid for Ingrid/,
        1,
        'Done',
        'Close',
      );
      totals[2]! += 11;
      await scorer.expectTotals(totals);
    }
    if (round === 15) {
      await scorer.press('Players and seats');
      await page.getByLabel('Name', { exact: true }).fill('Åse');
      await page.getByLabel('Starting score').fill('50');
      await scorer.press('Seat the player');
      names.push('Åse');
      totals.push(50);
      await expect(page.locator('dialog')).toHaveCount(0);
    }

    const cards = round <= 10 ? round : 21 - round;
    const misser = round % names.length;
    const tricks = names.map((_, seat) => Math.floor((cards + seat) / names.length));
    const bids = tricks.map((taken, seat) => (seat !== misser ? taken : taken === 0 ? 1 : taken - 1));

    const before = taps();
    await scorer.press(...bids);
    if (round === 11) {
      await host.manager.until(({ pad }) => pad!.round!.phase === 'playing' && pad!.round!.index === 10);
      await host.kill();
    }
    await scorer.press(
      GO_ON,
      ...names.filter((_, seat) => seat !== misser).map((name) => `${name} made it`),
      SCORE,
    );
    if (round === 11) await host.restart();

    bids.forEach((bid, seat) => (totals[seat]! += bid === tricks[seat] ? 10 + bid : 0));
    const { pad } = await host.manager.until(({ pad }) => pad!.results.length === round);
    expect(pad!.totals).toEqual(totals);
    await expect.poll(() => taps() - before).toBe(2 * names.length + 1);
    if (round < 20) await scorer.expectTotals(totals);
  }

  const winner = names[totals.indexOf(Math.max(...totals))]!;
  await expect(page.locator('.result-screen h1')).toContainText(winner);

  const runnerUp = FOUR.find((name) => name !== winner)!;
  await scorer.press('Correct the sheet', 'Give or take points');
  await page.getByLabel('Player', { exact: true }).selectOption({ label: runnerUp });
  await page.getByLabel('Points', { exact: true }).fill('200');
  await page.getByLabel('Note').fill('Baked <b>buns</b>');
  await scorer.press('Write it down');
  await expect(page.getByText('Baked <b>buns</b>')).toBeInViewport({ ratio: 1 });
  await page.getByText('Baked <b>buns</b>').click({ trial: true });
  await scorer.press('Close');
  await expect(page.locator('.result-screen h1')).toContainText(runnerUp);
});

test('digits and Enter keep the score on a laptop, and correct it @long', async ({ host, device }) => {
  await startPad(host, FOUR, { ladder: 'down', trump: 'drawn' });
  const page = await device(host.manageUrl, { viewport: SIZES.smallTv });
  const scorer = new Scorer(page);
  await scorer.expectRound(1);

  await scorer.writeTricks();
  // Spades; bids that add up; Kari changes; on to the result; her 10 tricks, which leave the rest none.
  await page.keyboard.type('4\n10\n0\n0\n0\n9\n\n10\n\n');
  await scorer.expectTotals([0, 10, 10, 10]);
  await page.keyboard.type('03320\n\n\n\n\n\n');
  await scorer.expectTotals([13, 23, 22, 10]);
  const { pad } = await host.manager.until(({ pad }) => pad!.results.length === 2);
  expect(pad!.results).toMatchObject([
    { trump: 'S', bids: [9, 0, 0, 0], tricks: [10, 0, 0, 0], changed: { player: 0, from: 10 } },
    { trump: null, bids: [3, 3, 2, 0], tricks: [3, 3, 2, 1], changed: null },
  ]);

  await page.keyboard.type('9');
  await expect(scorer.question).toHaveText('The most you can write here is 4.');

  await scorer.button(/Correct round 2 for Per/).press('Enter');
  await page.keyboard.type('0\n');
  await expect(page.getByText('The tricks come to 8, but the round has 9.')).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('3\n\n');
  await expect(page.locator('dialog')).toHaveCount(0);
  await scorer.expectTotals([13, 23, 10, 20]);
});

test('taps made while the host is slow to answer are all kept @long', async ({ host, device }) => {
  await startPad(host, FOUR);
  const page = await device('about:blank', PHONE);
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/\/ws$/, (socket: WebSocketRoute) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (held && message.includes('"pad"')) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  await page.goto(host.manageUrl);
  const scorer = new Scorer(page);
  await scorer.expectRound(1);

  held = [];
  await scorer.press(1, 0, 0, 1, GO_ON, 'Per missed', SCORE, 2);
  await scorer.expectTotals([11, 10, 10, 0]);
  expect(host.manager.snapshot.padRevision).toBe(0);
  const late = held;
  held = null;
  for (const send of late) send();
  const { pad } = await host.manager.until(({ pad }) => pad!.round!.bids[0] === 2);
  expect(pad!.totals).toEqual([11, 10, 10, 0]);
});

test('phones seal their bids, and nobody sees them before the count', async ({ host, device }) => {
  await host.configure({ mode: 'pad' });
  const phone = await seatPhone(host, await device(host.origin, PHONE), 'Kari');
  const [ola] = await host.seat('Ola');
  await startPad(host, ['Ingrid'], { ladder: 'down', peak: 7 });
  const scorer = new Scorer(await device(host.manageUrl, PHONE));
  const display = await device(host.displayUrl, { viewport: SIZES.smallTv });
  await expect(display.getByText('Deal 7 cards')).toBeVisible();

  await phone.press(2, 5);
  await expect(phone.question).toContainText('You bid 5, in secret');
  await ola!.move();
  await expect(scorer.button('Bid for Ola: sealed')).toBeVisible();
  await expect(scorer.button('Bid for Kari: sealed')).toBeVisible();
  await expect(display.locator('[data-bid="sealed"]')).toHaveCount(2);
  for (const message of [...host.manager.texts, ...ola!.texts]) {
    expect(message).not.toMatch(/"sealedBid":[25]|"bids":\[\d/);
  }

  await scorer.press('Count to three');
  await expect(display.locator('.tally[data-bid="5"]')).toBeVisible();
  await expect(phone.page.getByRole('img', { name: 'Bid for Ola: 0' })).toBeVisible();
  await scorer.press(2);
  await expect(phone.question).toHaveText('The bids add up. Choose another bid.');
  await phone.press(4);
  await expect(display.getByText(/^\s*\d+ bid on 7\s*$/)).toHaveText(['6 bid on 7']);
  await scorer.press(GO_ON, 'Ingrid missed', SCORE);
  await phone.expectTotals([14, 10, 0]);
});
