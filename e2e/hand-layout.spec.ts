import type { Page } from '@playwright/test';
import type { Rules } from '../shared/engine';
import type { ServedGame } from '../testing/served-game';
import { expect, test } from './support/fixtures';
import { accessibilityProblems, expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { handScenes, handStaging } from './support/scenes';

type Size = { width: number; height: number };

const TABLET = { width: 768, height: 1024 };
const SMALL_PHONE_ON_SIDE = { width: 568, height: 320 };

const TABLES: Record<string, [players: number, rules: Partial<Rules>]> = {
  'two with 17 cards': [2, { peak: 17 }],
  'five with ten cards and a turned one': [5, { trump: 'drawn' }],
  'eight with six cards': [8, {}],
  'eight on their foreheads': [8, { peak: 1, forehead: true }],
};

async function checkEveryPhase(game: ServedGame, page: Page, sizes: Size[], scrolls = false) {
  await game.open(page, 0);
  if (scrolls) await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for await (const scene of handScenes(game)) {
    for (const size of sizes) {
      await page.setViewportSize(size);
      await test.step(scene, () => expectSoundLayout(page, { scrolls }));
    }
  }
}

for (const [index, [table, [players, rules]]] of Object.entries(TABLES).entries()) {
  const staging = handStaging(players, rules);

  test(`${table}: every phase fits the smallest phone in Norwegian${index === 2 ? '' : ' @long'}`, async ({
    stage,
    device,
  }) => {
    const page = await device('about:blank', { locale: 'nb-NO' });
    await checkEveryPhase(await stage(staging), page, [SIZES.smallPhone]);
  });

  test(`${table}: every phase fits every screen @long`, async ({ stage, device }) => {
    const sizes = [SMALL_PHONE_ON_SIDE, TABLET, ...Object.values(SIZES)];
    await checkEveryPhase(await stage(staging), await device('about:blank'), sizes);
  });

  test(`${table}: nothing is lost with text at 200% @long`, async ({ stage, device }) => {
    const sizes = [SIZES.smallPhone, SIZES.phoneOnSide, SIZES.smallTv];
    await checkEveryPhase(
      await stage(staging),
      await device('about:blank', { locale: 'nb-NO' }),
      sizes,
      true,
    );
  });
}

test('the notice that someone is away leaves the smallest phone its numbers and cards @long', async ({
  stage,
  device,
}) => {
  const game = await stage(handStaging(5, {}, ['Ingebjørg', 'Kari', 'Ola', 'Bestemor', 'Sindre']));
  const page = await game.open(
    await device('about:blank', { viewport: SIZES.smallPhone, locale: 'nb-NO' }),
    0,
  );
  await game.playTo('last-bid');
  await game.players[4]!.drop();
  await page.locator('.away-notice').waitFor();
  await expectSoundLayout(page);
});

test('axe finds nothing in any phase, nor in the previous trick @long', async ({ stage, device }) => {
  const game = await stage(handStaging(8, { trump: 'drawn' }));
  const page = await game.open(await device('about:blank', { viewport: SIZES.smallPhone }), 0);
  for await (const scene of handScenes(game)) expect(await accessibilityProblems(page), scene).toEqual([]);
  await page.getByRole('button', { name: 'Previous trick' }).click();
  await expectSoundLayout(page);
  await expectAccessible(page);
});
