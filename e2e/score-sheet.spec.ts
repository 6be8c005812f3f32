import type { Page } from '@playwright/test';
import { range, STANDARD_RULES, type RoundResult } from '../shared/engine';
import { expect, test } from './support/fixtures';
import type { TestHost } from '../testing/host';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';

test.use({ viewport: SIZES.smallPhone });

const row = (cards: number, bids: RoundResult['bids'], tricks: RoundResult['tricks']): RoundResult => ({
  cards,
  trump: null,
  dealer: cards - 1,
  changed: null,
  carried: true,
  bids,
  tricks,
});

/** Ola misses three times, Åse is hooked in round 2, and Per arrives for round 3. Kari and Åse share first place. */
async function endedPadGame(host: TestHost): Promise<void> {
  await host.manager.send({
    type: 'carry-over',
    mode: 'pad',
    rules: {
      ...STANDARD_RULES,
      ladder: 'up',
      peak: 6,
      scoring: { ...STANDARD_RULES.scoring, streakPenalty: true },
    },
    players: ['Kari', 'Ola', 'Åse', 'Jo', 'Per'].map((name) => ({ name, bot: null })),
    dealer: 3,
    sheet: {
      startedWith: 4,
      seating: range(5),
      results: [
        row(1, [1, 1, 0, 0, null], [1, 0, 0, 0, null]),
        { ...row(2, [0, 1, 2, 1, null], [0, 0, 2, 0, null]), changed: { player: 2, from: 0 } },
        row(3, [1, 1, 0, 2, 0], [1, 0, 0, 2, 0]),
      ],
      adjustments: [
        { player: 4, afterRounds: 2, points: 5, note: null },
        { player: 3, afterRounds: 3, points: -2, note: '<i>Peeked</i>' },
      ],
    },
  });
  await host.manager.send({ type: 'end-game' });
}

const cell = (page: Page, round: number, player: number) =>
  page.locator(`tr[data-round="${round}"] td`).nth(player);

test('the sheet marks hits, misses, changed bids, penalties, absences and adjustments', async ({
  host,
  page,
}) => {
  await endedPadGame(host);
  await page.goto(host.manageUrl);
  await page.getByRole('button', { name: 'Score sheet' }).click();
  const says = (round: number, player: number, words: string) =>
    expect(cell(page, round, player).getByRole('img')).toHaveAccessibleName(words);

  await says(1, 0, 'Bid 1, hit, total 11');
  await says(2, 2, 'Bid 2, changed from 0, hit, total 22');
  await says(3, 1, 'Bid 1, missed with 0, lost 10 for misses in a row, total −10');
  await expect(cell(page, 2, 2)).toHaveText(/0›\s*2\s*22/);
  await expect(cell(page, 1, 4)).toHaveText('Sat out');
  await expect(cell(page, 2, 1)).toContainText('Dealer');
  await expect(
    page.getByRole('rowheader', { name: 'Round 2. 2 cards. No trump. Carried over' }),
  ).toBeVisible();
  await expect(page.locator('.is-adjustment td')).toHaveText([
    /Per\s*\+5\s*Starting score/,
    /Jo\s*−2\s*<i>Peeked<\/i>/,
  ]);
  await expect(page.locator('tfoot td')).toHaveText([
    /32\s*No. 1/,
    /−10\s*No. 5/,
    /32\s*No. 1/,
    /20\s*No. 3/,
    /15\s*No. 4/,
  ]);

  const drawn = (player: number) =>
    cell(page, 1, player)
      .locator('.sheet-bid')
      .evaluate((bid) => ({
        circled: getComputedStyle(bid).borderTopColor !== 'rgba(0, 0, 0, 0)',
        struck: getComputedStyle(bid, '::after').content !== 'none',
      }));
  expect(await drawn(0)).toEqual({ circled: true, struck: false });
  expect(await drawn(1)).toEqual({ circled: false, struck: true });

  const hidden = await page
    .locator('.score-sheet-scroller')
    .evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(hidden, 'five players fit the smallest phone').toBe(0);
  await expectSoundLayout(page, { scrolls: true });
  await expectAccessible(page);
});

test('the result shares the first place, and its chart names every line @long', async ({ host, page }) => {
  await endedPadGame(host);
  await page.goto(host.manageUrl);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shared first place!');
  await expect(page.locator('.podium-step')).toHaveText([/Kari\s*Åse\s*1\s*32 points/, /Jo\s*3\s*20 points/]);
  await expect(page.locator('.race-labels > span')).toHaveText([
    'Kari32',
    'Åse32',
    'Jo20',
    'Per15',
    'Ola−10',
  ]);
  await expectSoundLayout(page, { scrolls: true });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Change players or rules' }).click();
  await expect(page.locator('main.lobby')).toBeVisible();
});

for (const players of [2, 5, 8]) {
  test(`the result and the sheet of ${players} fit every screen, also at 200% text @long`, async ({
    stage,
    page,
  }) => {
    const game = await stage({ names: AWKWARD_NAMES.slice(0, players), pace: 'instant' });
    await game.playTo('finished');
    await game.open(page, 'host');
    const expectFit = async () => {
      for (const fontSize of ['200%', '100%']) {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
        for (const size of Object.values(SIZES)) {
          await page.setViewportSize(size);
          await expectSoundLayout(page, { scrolls: true });
        }
      }
      await expectAccessible(page);
    };
    await expect(page.locator('.result-screen')).toBeVisible();
    await expectFit();

    await page.getByRole('button', { name: 'Score sheet' }).click();
    await expect(page.locator('.score-sheet')).toBeVisible();
    await expectFit();
    await page.setViewportSize(SIZES.smallPhone);
    for (const corner of [0, 9999]) {
      await page.locator('.score-sheet-scroller').evaluate((box, to) => box.scrollTo(to, to), corner);
      for (const pinned of ['thead th', 'tfoot th']) {
        await expect(page.locator(pinned).first()).toBeInViewport({ ratio: 0.9 });
      }
    }
  });
}
