import type { Page } from '@playwright/test';
import { TAKE_BACK_MS } from '../shared/protocol';
import { expect, test } from './support/fixtures';
import { expectSoundLayout, settle, SIZES } from './support/layout';
import { startPad, writeRound } from './support/pad';
import { PHONE, Phone } from './support/phone';
import { handScenes, handStaging } from './support/scenes';

const NAMES = ['Kristoffer', 'Ingeborg', 'Margrethe', 'Alexander'];
const SMALL = { ...PHONE, viewport: SIZES.smallPhone, reducedMotion: 'reduce' } as const;

const enlarge = (page: Page) => page.evaluate(() => (document.documentElement.style.fontSize = '200%'));

/** The words in names and headings that run over more than one line. */
async function brokenWords(page: Page): Promise<string[]> {
  await settle(page);
  return page.locator('bdi, h1, h2, .tray p, .tray b').evaluateAll((all) =>
    all
      .flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text))
      .filter((node) => !node.parentElement!.closest('.visually-hidden'))
      .flatMap((node) =>
        [...node.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
          return lines.size > 1 ? [`${word} in ${node.parentElement!.closest('[class]')!.className}`] : [];
        }),
      ),
  );
}

async function expectWholeWords(page: Page, name: string) {
  expect.soft(await brokenWords(page), name).toEqual([]);
  await page.screenshot({
    path: test.info().outputPath(`${name}.png`),
    fullPage: !/sheet|previous/.test(name),
  });
}

/** How many rounds show between the sheet's pinned names and totals. */
const roundsInSight = (page: Page) =>
  page.locator('dialog [data-round]').evaluateAll(
    (rows) =>
      rows.filter((row) => {
        const { left, top, bottom } = row.firstElementChild!.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => row.contains(document.elementFromPoint(left + 9, y)));
      }).length,
  );

test('with text at 200% on the smallest phone, words stay whole and the sheet shows rounds @long', async ({
  host,
  device,
}) => {
  const others = await host.seat(...NAMES.slice(1));
  const page = await device(host.origin, SMALL);
  await enlarge(page);
  const phone = await Phone.join(page, NAMES[0]!);
  await expectWholeWords(page, 'lobby');
  const { players } = await host.manager.until((snapshot) => snapshot.players.length === NAMES.length);
  await host.manager.send({ type: 'give-controls', player: players.at(-1)!.id });
  await page.getByRole('button', { name: /^Start/ }).waitFor();
  await expectWholeWords(page, 'controls');
  const stranger = await device(host.origin, SMALL);
  await enlarge(stranger);
  await stranger.getByRole('textbox').waitFor();
  await expectWholeWords(stranger, 'join');

  for (const other of others) other.autoplay();
  await host.startGame({ ladder: 'down', peak: 4, hook: 'none' });
  for (let moves = 0; moves < 5; moves++) await phone.move();
  await phone.nextTurn();
  await expectWholeWords(page, 'hand');
  await expectWholeWords(stranger, 'late');
  await page.getByRole('button', { name: 'Score sheet' }).click();
  await expect.poll(() => roundsInSight(page)).toBeGreaterThanOrEqual(2);
  await expectWholeWords(page, 'sheet');
  await page.keyboard.press('Escape');
  await phone.move();
  await phone.nextTurn();
  await page.getByRole('button', { name: 'Previous trick' }).click();
  await expectWholeWords(page, 'previous');
  await page.keyboard.press('Escape');

  await phone.playGame();
  await expectWholeWords(page, 'result');
});

test('the pad’s sheet does too, and keeps the round apart from its cards @long', async ({ host, device }) => {
  await startPad(host, NAMES, { ladder: 'down', peak: 12, hook: 'none' });
  await writeRound(host, [3, 3, 3, 2], [3, 3, 3, 3]);
  const page = await device(host.manageUrl, SMALL);
  await page.locator('.pad-question').waitFor();
  await enlarge(page);
  await expectWholeWords(page, 'pad');
  await page.getByRole('button', { name: 'Score sheet' }).click();
  await expect.poll(() => roundsInSight(page)).toBeGreaterThanOrEqual(2);
  await expectWholeWords(page, 'sheet');

  const margin = page.locator('dialog [data-round="1"] .sheet-margin');
  const [round, cards] = [
    await margin.locator('.sheet-number').boundingBox(),
    await margin.locator('b').boundingBox(),
  ];
  expect(round!.y + round!.height).toBeLessThanOrEqual(cards!.y + 1);
});

for (const locale of ['en-GB', 'nb-NO']) {
  test(`with text at 200%, a tap moves no card and no number (${locale})${locale === 'nb-NO' ? '' : ' @long'}`, async ({
    stage,
    device,
  }) => {
    const game = await stage(handStaging(4, { peak: 6 }, NAMES));
    const page = await game.open(await device('about:blank', { ...SMALL, locale }), 0);
    await enlarge(page);

    for await (const scene of handScenes(game)) {
      if (!['change', 'lead', 'following'].includes(scene)) continue;
      const refused = scene === 'change' ? '[data-bid-option][aria-disabled="true"]' : '.is-resting';
      const target = scene === 'lead' ? '[data-slot]' : refused;
      const control = page.locator(target).last();
      await control.scrollIntoViewIfNeeded();
      await settle(page);
      const before = await control.boundingBox();
      await control.dispatchEvent('click');
      await expect(page.locator('.instruction [role="status"]')).toContainText(/\w/);
      await settle(page);
      expect(await control.boundingBox()).toEqual(before);
    }
  });
}

test('with text at 200%, a hint and “Take back” leave the cards and the trick in view @long', async ({
  stage,
  device,
}) => {
  const game = await stage({
    names: NAMES,
    rules: { ladder: 'down', hook: 'none' },
    hints: true,
    pace: 'instant',
  });
  const page = await game.open(await device('about:blank', { ...SMALL, locale: 'nb-NO' }), 0);
  const phone = new Phone(page);
  await enlarge(page);
  await game.show('lead');
  for (const { id } of game.players.slice(1)) game.host.send({ type: 'stand-in', player: id, on: true });
  await phone.play();
  await game.clock.pass(TAKE_BACK_MS - 1);
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(phone.note).toContainText(':');
  await expect(page.locator('.take-back')).toBeVisible();

  await expectSoundLayout(page);
  await expectWholeWords(page, 'hint');
  expect((await phone.note.boundingBox())!.width).toBeGreaterThan(300);
  expect((await page.locator('.round-table').boundingBox())!.height).toBeGreaterThan(120);
});
