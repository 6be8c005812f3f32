import type { BrowserContextOptions, Page } from '@playwright/test';
import { hasOneCardToPlay } from '../renderer/round/forced-moves';
import { sum } from '../shared/engine';
import { answerTo } from '../testing/player';
import type { ServedGame } from '../testing/served-game';
import type { Staging } from '../testing/stage';
import { cornerOf, Finger, middleOf } from './support/finger';
import { expect, test as base } from './support/fixtures';
import { expectAccessible, expectSoundLayout, settle, SIZES } from './support/layout';
import { Phone, PHONE } from './support/phone';
import { handScenes, handStaging } from './support/scenes';

/** Kari holds the phone, and leads every trick. */
const KARI_LEADS: Staging = {
  names: ['Kari', 'Ola'],
  rules: { ladder: 'down', peak: 4, trump: 'drawn' },
  turned: '2C',
  hands: ['JS QS KS AS', '2H 3H 4H 5H'],
  bids: [4, 1],
};

interface Sitting {
  game: ServedGame;
  phone: Phone;
  finger: Finger;
}

const test = base.extend<{ atLead: (options?: BrowserContextOptions) => Promise<Sitting> }>({
  atLead: ({ stage, device }, use) =>
    use(async (options = PHONE) => {
      const game = await stage(KARI_LEADS);
      await game.playTo('lead');
      const page = await game.open(await device('about:blank', options), 0);
      await settle(page);
      return { game, phone: new Phone(page), finger: await Finger.on(page) };
    }),
});

const tableOf = (phone: Phone) => middleOf(phone.screen.locator('.round-table'));

async function closedUp({ page, screen }: Phone) {
  await expect(screen.locator('.has-gap')).toHaveCount(0);
  await settle(page);
}

/** Opens a seat on a phone that counts the taps on its cards. */
async function countingPhone(game: ServedGame, page: Page, seat: number) {
  await game.open(page, seat);
  const counted = await page.evaluateHandle(() => {
    const taps: Event[] = [];
    addEventListener(
      'pointerdown',
      (tap) => (tap.target as Element).closest('[data-slot]') && taps.push(tap),
      true,
    );
    return taps;
  });
  return { phone: new Phone(page), taps: () => counted.evaluate(({ length }) => length) };
}

for (const [peak, title] of [
  [2, 'a short game for four @long'],
  [10, 'a whole standard game for four @long'],
] as const) {
  test(`at most 1.5 taps for each card played, in ${title}`, async ({ stage, device }) => {
    test.slow();
    const names = ['Kari', 'Ola', 'Per', 'Åse'];
    const game = await stage({ names, rules: { peak }, pace: 'instant' });
    await game.playTo('bidding');
    const seats = [];
    for (const seat of names.keys()) {
      const page = await device('about:blank', {
        ...PHONE,
        viewport: SIZES.smallPhone,
        reducedMotion: 'reduce',
      });
      seats.push(await countingPhone(game, page, seat));
    }

    // The script only bids. Each player taps the card that a sensible one would choose.
    let needed = 0;
    for (;;) {
      await game.playTo(
        ({ table, hold }) => table.stage === 'finished' || (!hold && game.round.phase === 'playing'),
      );
      const [seat] = game.host.snapshot.awaited;
      if (seat === undefined) break;
      const seen = game.seenBy(seat);
      const { hand, cards } = seen.game!.round!;
      if (hand.length > 1 || cards === 1) {
        const move = answerTo(seen);
        await seats[seat]!.phone.play(move.type === 'play' ? move.card : undefined);
        needed += hasOneCardToPlay(seen) ? 1 : 2;
      }
      await game.host.until(() => game.round.handSizes[seat]! < hand.length);
    }

    const played = names.length * sum(game.host.snapshot.game!.results.map(({ cards }) => cards));
    const tapped = sum(await Promise.all(seats.map(({ taps }) => taps())));
    test.info().annotations.push({ type: 'measured', description: `${tapped} taps for ${played} cards` });
    expect([played, tapped]).toEqual([names.length * peak * (peak + 1), needed]);
    expect(tapped / played).toBeLessThanOrEqual(1.5);
  });
}

test('a round is played by dragging and flicking, and a card let go elsewhere goes back', async ({
  atLead,
}) => {
  const { game, phone, finger } = await atLead();
  const table = await tableOf(phone);
  const home = await cornerOf(phone.card('JS'));
  await finger.down(home);
  await finger.moveTo(table, 500);
  await expect
    .poll(() => cornerOf(phone.card('JS')))
    .toEqual({ x: expect.closeTo(table.x, 0), y: expect.closeTo(table.y, 0) });
  await finger.moveTo({ x: home.x + 90, y: home.y }, 500);
  await finger.up(300);
  await expect.poll(() => cornerOf(phone.card('JS'))).toEqual(home);
  await expect(phone.card('JS')).toHaveAttribute('aria-pressed', 'false');

  await phone.answer(() => finger.drag(home, table));
  expect(game.round.trick).toEqual(['JS']);

  await test.step('out of turn, a card is only lifted', async () => {
    await game.show('trick');
    await closedUp(phone);
    await finger.drag(await cornerOf(phone.card('AS')), table);
    await expect(phone.instruction).toContainText('Not yet');
    await game.show('lead');
    await closedUp(phone);
    await expect(phone.instruction).toHaveText('Your turn Press once more');
  });

  const king = await cornerOf(phone.card('KS'));
  await finger.down(king);
  await finger.moveTo({ x: king.x + 8, y: king.y - 60 }, 60);
  await expect(phone.instruction).toHaveText('King of spades Let go over the table');
  await phone.answer(() => finger.up(10));
  expect(game.round.trick).toEqual(['KS']);

  await game.show('lead');
  await closedUp(phone);
  await phone.answer(async () => finger.drag(await cornerOf(phone.card('QS')), table));
  await game.show('lead');
  await expect.poll(() => game.round.trick).toEqual(['AS']);
});

test('a card is dragged and tapped while a thumb rests on the screen’s edge, and nothing zooms @long', async ({
  atLead,
}) => {
  const { game, phone, finger } = await atLead();
  await finger.restThumb({ x: 3, y: 300 });
  await phone.answer(async () => finger.drag(await cornerOf(phone.card('KS')), await tableOf(phone)));
  expect(game.round.trick).toEqual(['KS']);
  expect(await phone.page.evaluate(() => visualViewport!.scale)).toBe(1);

  await game.show('lead');
  await closedUp(phone);
  const queen = await cornerOf(phone.card('QS'));
  await finger.tap(queen);
  await phone.answer(() => finger.tap(queen, 300));
  expect(game.round.trick).toEqual(['QS']);
});

test('a card goes back when the phone is turned in mid-drag @long', async ({ atLead }) => {
  const { game, phone, finger } = await atLead();
  await finger.down(await cornerOf(phone.card('AS')));
  await finger.moveTo(await tableOf(phone), 500);
  await expect(phone.card('AS')).toHaveAttribute('aria-pressed', 'true');
  await phone.page.setViewportSize(SIZES.phoneOnSide);
  await expect(phone.card('AS')).toHaveAttribute('aria-pressed', 'false');
  await finger.moveTo({ x: 380, y: 250 }, 100);
  await finger.up(10);
  await phone.play('JS');
  expect(game.round.trick).toEqual(['JS']);
});

test('a mouse drags a card too @long', async ({ atLead }) => {
  const { game, phone } = await atLead({ viewport: SIZES.smallTv });
  const table = phone.screen.locator('.hand-table');
  await phone.card('KS').dragTo(table, { sourcePosition: { x: 30, y: 40 } });
  await expect.poll(() => game.round.trick).toEqual(['KS']);
});

test('a trembling finger only lifts a card, and the hand closes up once it is left alone @long', async ({
  atLead,
}) => {
  const { game, phone, finger } = await atLead();
  const [queen, ace] = [await cornerOf(phone.card('QS')), await cornerOf(phone.card('AS'))];
  await finger.tap(queen);
  await finger.tap(queen, 60);
  await finger.tap(queen, 90);
  await finger.tap(ace);
  await expect(phone.card('AS')).toHaveAttribute('aria-pressed', 'true');
  await finger.tap(await tableOf(phone));
  await expect(phone.card('AS')).toHaveAttribute('aria-pressed', 'false');
  expect(game.round.trick).toEqual([]);

  await phone.page.clock.install();
  await finger.down(ace);
  game.sendFor(0, { type: 'play', prompt: game.seenBy(0).prompt!.id, card: 'QS' });
  await expect(phone.cards).toHaveCount(3);
  await phone.page.clock.runFor(2000);
  expect(await cornerOf(phone.card('AS'))).toEqual(ace);
  await finger.up();
  await closedUp(phone);
  const [jack, middle, last] = await Promise.all(
    (['JS', 'KS', 'AS'] as const).map((card) => middleOf(phone.card(card))),
  );
  expect(middle!.x - jack!.x).toBeCloseTo(last!.x - middle!.x, 0);
  const king = await cornerOf(phone.card('KS'));

  await game.show('lead');
  await phone.page.clock.runFor(1000);
  await finger.tap(king);
  // With its clock installed, the page times a touch by that, and not by the finger.
  await phone.page.clock.runFor(150);
  await phone.answer(() => finger.tap(king));
  expect(game.round.trick).toEqual(['KS']);
});

test('with reduced motion, a dragged card and the closing hand make no animation @long', async ({
  atLead,
}) => {
  const { phone, finger } = await atLead({ ...PHONE, reducedMotion: 'reduce' });
  const slides = await phone.page.evaluateHandle(() => {
    const counted = { count: 0 };
    Element.prototype.animate = () => (counted.count++, new Animation());
    addEventListener('transitionrun', () => counted.count++);
    return counted;
  });
  const jack = await cornerOf(phone.card('JS'));
  await finger.drag(jack, { x: jack.x + 90, y: jack.y });
  await phone.answer(async () => finger.drag(jack, await tableOf(phone)));
  await closedUp(phone);
  expect(await slides.evaluate(({ count }) => count)).toBe(0);
});

test('where enlarged text makes the page scroll, a swipe over the cards plays nothing @long', async ({
  atLead,
}) => {
  const { game, phone, finger } = await atLead({ ...PHONE, viewport: SIZES.smallPhone });
  await phone.page.setViewportSize({ width: 320, height: 340 });
  await phone.page.evaluate(() => (document.documentElement.style.fontSize = '300%'));
  await phone.card('JS').scrollIntoViewIfNeeded();
  await settle(phone.page);
  await expect(phone.page.locator('.page-scrolls')).toBeAttached();
  const jack = await cornerOf(phone.card('JS'));
  await finger.drag(jack, { x: jack.x, y: jack.y - 200 });
  await phone.play('KS');
  expect(game.round.trick).toEqual(['KS']);
});

test('large text and “Only my cards” are switched on in the lobby, and remembered @long', async ({
  stage,
  device,
}) => {
  const game = await stage(KARI_LEADS);
  const page = await game.open(await device('about:blank', PHONE), 0);
  for (const name of ['Large text', 'Only my cards']) await page.getByRole('switch', { name }).click();
  await game.playTo('lead');
  await page.reload();
  const phone = new Phone(page);
  await expect(page.locator('html')).toHaveCSS('font-size', '20.8px');
  await expect(page.getByRole('definition')).toHaveText(['Clubs', /Not yet/, '0 of 4']);
  await expect(page.locator('.round-table')).toHaveCount(0);
  await expectSoundLayout(page);

  const finger = await Finger.on(page);
  await finger.drag(await cornerOf(phone.card('KS')), await middleOf(page.locator('.simple-facts')));
  await expect(page.getByRole('definition').nth(1)).toHaveText('Spades');
});

for (const [players, peak] of [
  [2, 17],
  [5, 10],
] as const) {
  test(`“Only my cards” with ${peak} cards fits every screen, and axe finds nothing @long`, async ({
    stage,
    device,
  }) => {
    const game = await stage(handStaging(players, { peak, trump: 'drawn' }));
    const page = await game.open(await device('about:blank', { locale: 'nb-NO' }), 0);
    await page.getByRole('switch', { name: 'Bare kortene mine' }).click();
    for await (const scene of handScenes(game)) {
      if (!['bidding', 'following', 'round'].includes(scene)) continue;
      for (const size of [SIZES.smallTv, SIZES.phoneOnSide, { width: 568, height: 320 }, SIZES.smallPhone]) {
        await page.setViewportSize(size);
        await test.step(scene, () => expectSoundLayout(page));
      }
      await expectAccessible(page);
    }
  });
}
