import { expect, test } from '@playwright/test';
import { accessibilityProblems, layoutProblems, SIZES } from './support/layout';

const pageWith = (body: string) => `<!doctype html><html lang="en"><title>Test</title>
  <style>body { margin: 0; font: 16px sans-serif } button { width: 60px; height: 60px }</style>
  <main><h1>Test</h1>${body}</main></html>`;

const NARROW = 'width: 30px; white-space: nowrap';
const OVER = 'position: absolute; top: 200px; left: 0';

const BROKEN = [
  ['<div style="width: 900px; height: 9px"></div>', 'the page scrolls sideways'],
  ['<div style="height: 2000px"></div>', 'the page scrolls'],
  [`<p style="${NARROW}; overflow: hidden">Kristoffer</p>`, 'text "Kristoffer" is clipped'],
  [`<p style="${NARROW}; background: pink">Kristoffer</p>`, 'text "Kristoffer" spills out of its box'],
  ['<p style="position: fixed; left: -20px">Kristoffer</p>', 'text "Kristoffer" is outside the window'],
  [`<p style="${OVER}">Kari</p><p style="${OVER}">Ola</p>`, 'text "Kari" overlaps text "Ola"'],
  ['<p style="font-size: 9px">Kari</p>', 'text "Kari" is only 9.0 px'],
  ['<button style="height: 30px">Go</button>', 'control "Go" is only 60 × 30 px'],
  ['<div style="height: 50px; overflow: hidden"><button>Go</button></div>', 'control "Go" is clipped'],
  [
    `<button style="${OVER}">Go</button><div style="${OVER}; width: 20px; height: 20px"></div>`,
    'control "Go" is covered',
  ],
  [
    '<div role="img" aria-label="Ace" style="position: fixed; top: -9px; width: 40px; height: 40px"></div>',
    'picture "Ace" is outside the window',
  ],
] as const;

const SOUND = [
  `<p style="${NARROW}; overflow: hidden; text-overflow: ellipsis">Kristoffer</p>`,
  '<div style="height: 80px; overflow: auto"><p style="height: 900px">Kari</p><button>Go</button></div>',
  '<p style="position: absolute; width: 1px; height: 1px; overflow: hidden">For screen readers</p>',
  `<div data-overlaps><button style="${OVER}">A</button><button style="${OVER}; left: 20px">K</button></div>`,
];

test.use({ viewport: SIZES.smallPhone });

test('the layout check names the fault of each broken page, and passes sound ones', async ({ page }) => {
  for (const [body, problem] of BROKEN) {
    await page.setContent(pageWith(body));
    expect(await layoutProblems(page, { minText: 12 })).toEqual([problem]);
  }
  for (const body of SOUND) {
    await page.setContent(pageWith(body));
    expect(await layoutProblems(page)).toEqual([]);
  }
});

test('the accessibility check finds a button with no name', async ({ page }) => {
  await page.setContent(pageWith('<button></button>'));
  expect(await accessibilityProblems(page)).toEqual([expect.stringContaining('button-name')]);
});
