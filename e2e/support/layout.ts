import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { probeLayout, type LayoutOptions } from './layout-probe';

export const SIZES = {
  tv: { width: 1920, height: 1080 },
  smallTv: { width: 1280, height: 720 },
  phone: { width: 390, height: 844 },
  smallPhone: { width: 320, height: 568 },
  phoneOnSide: { width: 844, height: 390 },
} as const;

/** Ten valid names that are hard on a layout. */
export const AWKWARD_NAMES = [
  'WWWWWWWWWWWWWWWW',
  'Åse-Marie Ødegår',
  '<b>Bjørn</b>',
  'عبد الرحمن محمد',
  '🦊🦊🦊 Pål 🎉🎉🎉',
  'Oldemor Ingeborg',
  'Jo',
  'Kristoffer Emil',
  'MMMMMMMMMMMMMMMM',
  'Ægir',
] as const;

/** Waits for the font, and for every animation to end. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-dealing]'));
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  });
}

/**
 * What overflows, is clipped, overlaps, is covered or is too small, in words.
 * Things that are meant to overlap, such as a fan of cards, go inside an element with `data-overlaps`.
 */
export async function layoutProblems(page: Page, options: LayoutOptions = {}): Promise<string[]> {
  await settle(page);
  return page.evaluate(probeLayout, options);
}

export async function expectSoundLayout(page: Page, options: LayoutOptions = {}): Promise<void> {
  const { width, height } = page.viewportSize() ?? {};
  // A page takes a frame or two to follow a new window size.
  await expect
    .poll(() => layoutProblems(page, options), { message: `layout at ${width} × ${height}` })
    .toEqual([]);
}

/** Everything that axe objects to, its best practices included. */
export async function accessibilityProblems(page: Page): Promise<string[]> {
  await settle(page);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // The other mode opens a second page, which Electron cannot.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await accessibilityProblems(page)).toEqual([]);
}
