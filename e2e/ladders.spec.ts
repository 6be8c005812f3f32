import { VARIANTS, type Rules } from '../shared/engine';
import { expect, test } from './support/fixtures';
import { SIZES } from './support/layout';
import { Phone, PHONE } from './support/phone';

const NAMES = ['Kari', 'Ola', 'Ingrid', 'Per', 'Sofie', 'Nils', 'Åse', 'Emil'];
const DOWN = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const UP = [...DOWN].reverse();

const LADDERS: [title: string, players: number, rules: Partial<Rules>, hands: number[]][] = [
  [
    'going back up, the one-card round is played twice',
    2,
    { ...VARIANTS['start-at-ten-and-back'], peak: 2 },
    [2, 1, 1, 2],
  ],
  ['eight seats play the shorter game up to six cards @long', 8, VARIANTS.shorter, UP.slice(0, 6)],
  ['starting at the top, the game stops at one card @long', 2, VARIANTS['start-at-ten'], DOWN],
  ['start at ten and go back up @long', 2, VARIANTS['start-at-ten-and-back'], [...DOWN, ...UP]],
  ['five play the shorter game in ten rounds @long', 5, VARIANTS.shorter, UP],
  [
    'four play the shorter game with drawn trump, up to 13 cards @long',
    4,
    { ...VARIANTS.shorter, trump: 'drawn' },
    [...UP, 11, 12, 13],
  ],
];

for (const [title, players, rules, hands] of LADDERS) {
  test(title, async ({ stage, device }) => {
    const names = NAMES.slice(0, players);
    const game = await stage({ names, rules, pace: 'instant' });
    const display = await game.open(await device('about:blank', { viewport: SIZES.smallTv }), 'display');
    const phone = new Phone(await game.open(await device('about:blank', PHONE), 0));

    for (const [index, cards] of hands.entries()) {
      await game.show('bidding', index + 1);
      const heading = `Round ${index + 1} of ${hands.length}`;
      await expect(phone.screen.getByRole('heading', { level: 1 })).toHaveText(heading);
      await expect(phone.cards).toHaveCount(cards);
      await expect(phone.screen.locator('[data-seat]')).toHaveCount(players);
      for (const words of [heading, ...(index === 0 ? names : [])])
        await expect(display.locator('main')).toContainText(words);
      const { turned } = game.round;
      if (!turned) continue;
      for (const page of [phone.page, display])
        await expect(page.locator(`main [data-card="${turned}"]`)).toBeVisible();
    }

    await game.show('finished');
    const { places, totals } = game.host.snapshot.game!;
    for (const page of [phone.page, display]) {
      await expect(page.locator('main')).toContainText(names[places.indexOf(1)]!);
      await expect(page.locator('main')).toContainText(String(totals[places.indexOf(1)]));
    }
  });
}
