import type { Page } from '@playwright/test';
import { isPictureCard, suitOf, VARIANTS, type Rules } from '../shared/engine';
import type { Client } from '../testing/client';
import { expect, test as base } from './support/fixtures';
import { SIZES } from './support/layout';
import { Phone, PHONE, type Turn } from './support/phone';

const OTHERS = ['Ola', 'Ingrid', 'Per', 'Sofie', 'Nils', 'Åse', 'Emil'];

interface Sitting {
  phone: Phone;
  display: Page;
  others: Client[];
  /** Plays to the end by clicking, and gives the size of each hand that the phone showed. */
  playOut(look?: (turn: Turn) => Promise<void>): Promise<number[]>;
}

const test = base.extend<{ sitDown: (players: number, rules: Partial<Rules>) => Promise<Sitting> }>({
  sitDown: async ({ host, device }, use) => {
    await use(async (players, rules) => {
      const display = await device(host.displayUrl, { viewport: SIZES.smallTv });
      const phone = await Phone.join(await device(host.origin, PHONE), 'Kari');
      const others = await host.seat(...OTHERS.slice(0, players - 1));
      await host.startGame(rules);

      async function playOut(look?: (turn: Turn) => Promise<void>) {
        const hands: number[] = [];
        for (const other of others) other.autoplay();
        await phone.playGame(async (turn) => {
          if (turn === 'bid') hands.push(await phone.cards.count());
          await look?.(turn);
        });
        const { game, players: seated } = await host.manager.until(({ table }) => table.stage === 'finished');
        const winner = game!.places.indexOf(1);
        for (const page of [phone.page, display]) {
          await expect(page.locator('main')).toContainText(seated[winner]!.name);
          await expect(page.locator('main')).toContainText(String(game!.totals[winner]));
        }
        return hands;
      }
      return { phone, display, others, playOut };
    });
  },
});

const roundOf = async ({ others: [other] }: Sitting) => {
  await other!.send({ type: 'ping' });
  return other!.snapshot.game!.round!;
};
const facesOn = (page: Page) => page.locator('main [data-card]:not([data-card="back"])');

async function expectTurnedCard(sitting: Sitting, picturesCount: boolean) {
  const turned = (await roundOf(sitting)).turned!;
  const trump = picturesCount || !isPictureCard(turned) ? suitOf(turned) : 'none';
  await expect(sitting.phone.screen.locator(`[data-trump="${trump}"] [data-card="${turned}"]`)).toBeVisible();
  await expect(sitting.display.locator(`main [data-card="${turned}"]`)).toBeVisible();
}

/** In the last round of 13 cards to four players, the deck is empty. */
async function expectTurnedCardWhileAnyIsLeft(sitting: Sitting, turn: Turn) {
  if ((await roundOf(sitting)).cards < 13) return expectTurnedCard(sitting, true);
  await expect(sitting.phone.screen.locator('[data-trump="none"]')).toContainText('No trump');
  await expect(sitting.phone.screen.locator('[data-trump] [data-card]')).toHaveCount(0);
  await expect(sitting.display.locator('main')).toContainText(/no trump/i);
  if (turn === 'bid') await expect(facesOn(sitting.display)).toHaveCount(0);
}

for (const [variant, picturesCount] of [
  ['drawn-trump', true],
  ['drawn-picture-none', false],
] as const) {
  test(`${variant}: the turned card is in view all round, and a picture card ${picturesCount ? 'makes' : 'means no'} trump @long`, async ({
    sitDown,
    host,
  }) => {
    const sitting = await sitDown(3, { ...VARIANTS[variant], ladder: 'down', peak: 2 });
    while (!isPictureCard((await roundOf(sitting)).turned!)) await host.manager.send({ type: 'redeal' });
    await expectTurnedCard(sitting, picturesCount);
    expect(await sitting.playOut(() => expectTurnedCard(sitting, picturesCount))).toEqual([2, 1]);
  });
}

test('forehead round: a hand shows the other cards and its own face down, and the display shows none @long', async ({
  sitDown,
}) => {
  const sitting = await sitDown(3, { ...VARIANTS.forehead, peak: 1 });
  const { phone, display, others, playOut } = sitting;
  const hands = await playOut(async (turn) => {
    const { foreheads, trick } = await roundOf(sitting);
    await expect(phone.cards.locator('[data-card="back"]')).toBeVisible();
    await expect(phone.screen.locator(`[data-card="${foreheads![0]}"]`)).toHaveCount(0);
    await expect(facesOn(phone.page)).toHaveCount(2);
    await expect(facesOn(display)).toHaveCount(trick.length);
    if (turn !== 'bid') return;
    await expect(phone.seat(2).locator(`[data-card="${foreheads![2]}"]`)).toBeVisible();
    await expect(
      phone.seat(1).locator(`[data-card="${others[1]!.snapshot.game!.round!.foreheads![1]}"]`),
    ).toBeVisible();
  });
  expect(hands).toEqual([1, 1]);
});

test('the twos lie on the display as markers, are never dealt, and the hand shows the next trump @long', async ({
  sitDown,
}) => {
  const { phone, display, playOut } = await sitDown(4, { ...VARIANTS.markers, ladder: 'up', peak: 4 });
  const trumps: string[] = [];
  await playOut(async (turn) => {
    await expect(display.locator('main [data-card^="2"]')).toHaveCount(4);
    await expect(phone.screen.locator('[data-card^="2"]')).toHaveCount(0);
    if (turn === 'bid') trumps.push((await phone.screen.locator('[data-trump] p').allInnerTexts()).join(' '));
  });
  expect(trumps.slice(1)).toEqual([
    'No trump Next: no trump',
    'No trump Next: clubs',
    'Clubs are trump Last round',
  ]);
});

test('four players with 13 cards and drawn trump have no card to turn @long', async ({ sitDown, host }) => {
  const sitting = await sitDown(4, { trump: 'drawn', ladder: 'down', peak: 13 });
  const { phone, others } = sitting;
  for (const other of others) other.autoplay();
  await expect(phone.cards).toHaveCount(13);
  for (
    let turn = await phone.nextTurn();
    (await roundOf(sitting)).cards === 13;
    turn = await phone.nextTurn()
  ) {
    await expectTurnedCardWhileAnyIsLeft(sitting, turn!);
    await phone.move();
  }
  await expectTurnedCard(sitting, true);
  await host.manager.send({ type: 'end-game' });
  await expect(phone.page.locator('.result-screen')).toBeVisible();
});
