import type { Page } from '@playwright/test';
import type { Rules } from '../shared/engine';
import { expect, test } from './support/fixtures';
import { accessibilityProblems, expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { phasesOf, stageOn } from './support/staged-hand';

type Size = { width: number; height: number };

const TABLET = { width: 768, height: 1024 };
const SMALL_PHONE_ON_SIDE = { width: 568, height: 320 };

const TABLES: Record<string, [players: number, rules: Partial<Rules>]> = {
  'two with 17 cards': [2, { peak: 17 }],
  'five with ten cards and a turned one': [5, { trump: 'drawn' }],
  'eight with six cards': [8, {}],
  'eight on their foreheads': [8, { peak: 1, forehead: true }],
};

async function checkEveryPhase(page: Page, origin: string, table: string, sizes: Size[], scrolls = false) {
  const show = await stageOn(page, origin);
  if (scrolls) await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const [phase, snapshot] of Object.entries(phasesOf(...TABLES[table]!))) {
      await show(snapshot);
      await test.step(phase, () => expectSoundLayout(page, { scrolls }));
    }
  }
}

for (const [index, table] of Object.keys(TABLES).entries()) {
  test(`${table}: every phase fits the smallest phone in Norwegian${index % 2 ? ' @long' : ''}`, async ({
    host,
    device,
  }) => {
    await checkEveryPhase(await device('about:blank', { locale: 'nb-NO' }), host.origin, table, [
      SIZES.smallPhone,
    ]);
  });

  test(`${table}: every phase fits every screen @long`, async ({ host, device }) => {
    const sizes = [SMALL_PHONE_ON_SIDE, TABLET, ...Object.values(SIZES)];
    await checkEveryPhase(await device('about:blank'), host.origin, table, sizes);
  });

  test(`${table}: nothing is lost with text at 200% @long`, async ({ host, device }) => {
    const sizes = [SIZES.smallPhone, SIZES.phoneOnSide, SIZES.smallTv];
    await checkEveryPhase(await device('about:blank', { locale: 'nb-NO' }), host.origin, table, sizes, true);
  });
}

test('axe finds nothing in any phase, nor in the previous trick @long', async ({ host, device }) => {
  const page = await device('about:blank', { viewport: SIZES.smallPhone });
  const show = await stageOn(page, host.origin);
  const phases = phasesOf(8, { trump: 'drawn' });
  for (const [phase, snapshot] of Object.entries(phases)) {
    await show(snapshot);
    expect(await accessibilityProblems(page), phase).toEqual([]);
  }
  await page.getByRole('button', { name: 'Previous trick' }).click();
  await expectSoundLayout(page);
  await expectAccessible(page);
});
