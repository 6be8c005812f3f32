import type { Page } from '@playwright/test';
import { range, STANDARD_RULES, type Rules, type ScorerAction } from '../shared/engine';
import { expect, test } from './support/fixtures';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, settle, SIZES } from './support/layout';
import { tableScenes } from './support/scenes';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const smallestFont = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) => Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize))));

/** The least distance from anything readable to the window's edge, as a share of the window. */
const margin = (page: Page) =>
  page.locator('main :is(h1, p, button, table, .seat-plate, .trick-card, .qr-code)').evaluateAll((all) =>
    Math.min(
      ...all.flatMap((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return [left / innerWidth, 1 - right / innerWidth, top / innerHeight, 1 - bottom / innerHeight];
      }),
    ),
  );

test('with five players at 1080p, every scene is large enough, sound and accessible @long', async ({
  stage,
  page,
}) => {
  await page.setViewportSize(SIZES.tv);
  const game = await stage({
    names: [...AWKWARD_NAMES.slice(0, 4), 'Bestemor'],
    rules: { peak: 5 },
    pace: 'instant',
  });
  await game.open(page, 'host-display');

  for await (const scene of tableScenes(game, page)) {
    await test.step(scene, async () => {
      await expectSoundLayout(page, { minText: 40 });
      expect(await margin(page)).toBeGreaterThan(0.049);
      await expectAccessible(page);
    });
    if (scene === 'trick') await expectLargeTrick(page);
  }
});

async function expectLargeTrick(page: Page) {
  await expect(page.locator('.tally')).toHaveCount(5);
  // The longer names shrink or wrap, and are held to the least size of any text.
  expect(await smallestFont(page, '[data-player="4"] .seat-name bdi')).toBeGreaterThanOrEqual(56);
  expect(await smallestFont(page, '.tally')).toBeGreaterThanOrEqual(96);
  const card = await page.locator('.trick-card').first().boundingBox();
  expect(card!.width).toBeGreaterThanOrEqual(250);
  expect(card!.height).toBeGreaterThanOrEqual(350);
}

const WINDOWS = [
  SIZES.tv,
  SIZES.smallTv,
  { width: 3840, height: 2160 },
  { width: 2560, height: 1080 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
  { width: 960, height: 1040 },
  SIZES.phone,
  SIZES.smallPhone,
  SIZES.phoneOnSide,
];

const EVERY_OPTION: Partial<Rules> = {
  trump: 'drawn-picture-none',
  forehead: true,
  hook: 'dealer',
  hookOneCard: false,
  firstLead: 'highest-bid',
  scoring: { ...STANDARD_RULES.scoring, squared: true, miss: 'growing', penalty: 5, streakPenalty: true },
};

const TABLES = [
  { players: 2, locale: 'nb', rules: { peak: 17, ladder: 'down', twosAsMarkers: true }, windows: WINDOWS },
  { players: 5, locale: 'en', rules: EVERY_OPTION, windows: WINDOWS },
  { players: 8, locale: 'nb', rules: EVERY_OPTION, windows: WINDOWS },
  { players: 3, locale: 'en', rules: { peak: 4, twosAsMarkers: true } },
  { players: 4, locale: 'nb', rules: { peak: 4, twosAsMarkers: true, bidding: 'in-turn', hook: 'dealer' } },
  { players: 6, locale: 'nb', rules: { peak: 4 } },
  { players: 7, locale: 'en', rules: { peak: 4 } },
] satisfies { players: number; locale: string; rules: Partial<Rules>; windows?: typeof WINDOWS }[];

for (const { players, locale, rules, windows = [SIZES.smallTv, SIZES.phone] } of TABLES) {
  test.describe(() => {
    test.use({ locale });
    test(`every scene fits every window with ${players} players @long`, async ({ stage, page }) => {
      const game = await stage({ names: AWKWARD_NAMES.slice(0, players), rules, pace: 'instant' });
      await game.open(page, 'host-display');
      for await (const scene of tableScenes(game, page)) {
        await test.step(scene, async () => {
          for (const size of windows) {
            await page.setViewportSize(size);
            await expectSoundLayout(page, { minText: size === SIZES.tv ? (players > 5 ? 27 : 40) : 0 });
          }
        });
      }
    });
  });
}

test('a tablet that lies flat turns to the players, whichever way it is held @long', async ({
  stage,
  page,
}) => {
  const game = await stage({ names: ['Kari', 'Ola', 'Bestemor', 'Åse'], pace: 'instant' });
  await game.playTo('trick', 5);
  await game.open(page, 'display');
  await page.getByRole('button', { name: 'Lying flat on the table' }).click();
  await page.reload();
  for (const size of [
    { width: 1024, height: 768 },
    { width: 768, height: 1024 },
  ]) {
    await page.setViewportSize(size);
    await game.show('trick', size.width > size.height ? 5 : 6);
    await settle(page);
    for (const part of await page.locator('.seat-plate, .trick-card, .round-trump').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await game.show('round');
    await expect(page.locator('.ranked-list')).toHaveCount(2);
    await expectSoundLayout(page);
    await expectAccessible(page);
  }
});

test('a score pad of nine, ten and sixteen columns fits the display @long', async ({ host, page }) => {
  const pad = (action: ScorerAction) => host.manager.send({ type: 'pad', action });
  const expectFit = async (shows: string) => {
    await page.locator(shows).first().waitFor();
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await expectSoundLayout(page);
    }
  };
  await host.configure({ mode: 'pad' });
  for (const name of AWKWARD_NAMES) await host.manager.send({ type: 'add-player', name });
  await page.goto(host.displayUrl);
  await expectFit('.lobby-stage');
  await host.startGame({ hands: [1, 1] });
  await expectFit('.seat');

  const kept = range(9);
  for (const guest of range(6)) {
    await pad({ type: 'reseat', seating: kept });
    if (guest === 0) await expectFit('.seat:last-child[data-player="8"]');
    await pad({ type: 'arrive', name: `Gjest ${guest}`, seat: 9, points: -100 * guest });
  }
  for (const player of [...kept, 15]) await pad({ type: 'bid', round: 0, player, bid: 0 });
  await expectFit('.call-sum');
  for (const player of [...kept, 15]) await pad({ type: 'tricks', round: 0, player, tricks: player ? 0 : 1 });
  await pad({ type: 'score', round: 0 });
  await host.manager.send({ type: 'end-game' });
  await expectFit('.result-podium');
  await page.getByRole('button', { name: 'Awards' }).click();
  await expectFit('.award-list');
  await page.getByRole('button', { name: 'The race' }).click();
  await expectFit('.race-chart');
  await page.getByRole('button', { name: 'Score sheet' }).click();
  await expectFit('.tv-sheet');
});
