import { openBook } from './support/book';
import { expect, test } from './support/fixtures';
import { SIZES } from './support/layout';
import { GO_ON, SCORE, Scorer, seatPhone, startPad, writeRound } from './support/pad';
import { PHONE } from './support/phone';
import { Relay } from './support/relay';

const FOUR = ['Kari', 'Ola', 'Ingrid', 'Per'];

test('entries made while cut off are marked as unsaved, and outlive the page', async ({ host, device }) => {
  await startPad(host, FOUR);
  await writeRound(host, [1, 0, 1, 0], [1, 0, 0, 0]);
  const relay = await Relay.to(host.origin);
  const page = await device(host.manageUrl.replace(host.origin, relay.origin), PHONE);
  const scorer = new Scorer(page);
  await scorer.expectRound(2);

  relay.leaveRange();
  await expect(scorer.button('Undo')).toBeDisabled();
  await scorer.button('Undo').click({ force: true });
  await scorer.press(1, 0, 0, 0, GO_ON, 'Per missed', SCORE);
  await expect(page.getByText('Not saved yet: 6 entries')).toBeVisible();

  await page.goto('about:blank');
  relay.returnToRange();
  await page.goto(relay.origin);
  const { pad } = await host.manager.until(({ pad }) => pad!.results.length === 2);
  expect(pad!.totals).toEqual([22, 20, 10, 10]);
  await expect(page.getByText('Not saved yet')).toHaveCount(0);
  relay.close();
});

test('a typed number is kept by Score and by Done, and a round that is left wrong is flagged @long', async ({
  host,
  device,
}) => {
  await startPad(host, FOUR, { ladder: 'down', peak: 2 });
  const page = await device(host.manageUrl, { viewport: SIZES.smallTv });
  const scorer = new Scorer(page);
  await scorer.expectRound(1);
  await scorer.writeTricks();
  await page.keyboard.type('1000\n\n002');
  await scorer.press(SCORE);
  await scorer.expectTotals([0, 10, 0, 10]);

  await scorer.button(/Correct round 1 for Kari/).click();
  await page.keyboard.type('1');
  await scorer.press('Done');
  await scorer.expectTotals([11, 10, 0, 10]);

  await writeRound(host, [0, 0, 0, 0], [0, 0, 0, 1]);
  const warning = 'The tricks in round 1 do not add up.';
  await expect(page.locator('.result-screen')).toContainText(warning);
  await page.goto(host.displayUrl);
  await page.reload();
  await expect(page.locator('.finale-stage')).toContainText(warning);
  const book = await openBook(await device(host.manageUrl));
  await expect(book.locator('.game-row')).toContainText(warning);
  await book.locator('.game-row').click();
  await expect(book.locator('.sheet-flag')).toHaveCount(1);
  await expect(book.getByText(warning).first()).toBeVisible();
});

test('Undo says what it undid, and brings back a sealed bid unseen @long', async ({ host, device }) => {
  await host.configure({ mode: 'pad' });
  const phone = await seatPhone(host, await device(host.origin, PHONE), 'Kari');
  await startPad(host, ['Ola', 'Ingrid'], { ladder: 'down', peak: 7 });
  const scorer = new Scorer(await device(host.manageUrl, PHONE));
  await phone.press(5);
  await scorer.press('Bid for Kari: sealed', 2, 'Undo');

  await expect(scorer.page.getByText(/Undone: the bid for .?Kari.? in round 1/)).toBeVisible();
  await expect(scorer.button('Bid for Kari: sealed')).toBeVisible();
  await host.manager.until(({ padRevision }) => padRevision === 2);
  await expect(phone.question).toContainText('You bid 5, in secret');
  expect(host.manager.texts.join()).not.toMatch(/"sealedBid":5|"bids":\[5/);
});

test('a double tap removes one person and undoes once, while the number keys all count @long', async ({
  host,
  device,
}) => {
  await startPad(host, FOUR, { ladder: 'down', peak: 5 });
  const page = await device(host.manageUrl, PHONE);
  const scorer = new Scorer(page);
  async function tapTwice(name: string): Promise<void> {
    await scorer.button(name).hover();
    const { x, y, width, height } = (await scorer.button(name).boundingBox())!;
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await Promise.all([tap(), tap()]);
  }

  await scorer.press('Players and seats');
  await tapTwice('Kari leaves the table');
  await scorer.press('Close');
  await tapTwice('1');
  await scorer.press(2);
  await tapTwice('Undo');
  await scorer.press(0);
  await expect
    .poll(() => host.manager.snapshot.pad)
    .toMatchObject({ seating: [1, 2, 3], round: { bids: [null, 1, 1, 0] } });
});
