// @vitest-environment happy-dom
import { within } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { textsOf } from '../../shared/locales/catalogue';
import { LANGUAGES } from '../../shared/locales/languages';
import { WORDINGS } from '../../shared/story';
import { click, openPage, press, top } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

test.each(LANGUAGES)('each kind of remark has all its wordings in %s', (language) => {
  const lines = Object.entries(textsOf(language).story!.lines!);
  const counts = lines.map(([kind, wordings]) => [kind, new Set(Object.values(wordings as object)).size]);
  expect(Object.fromEntries(counts)).toEqual(WORDINGS);
});

const line = () => document.querySelector('.commentary-line')?.textContent;

test('a hand comments while the room has no display, until it is told not to', async () => {
  const game = new StagedGame({
    names: ['Kari', 'Ola'],
    rules: { ladder: 'down', peak: 3 },
    hands: ['AS KS QS', '2S 3S 4S'],
    bids: [0, 1],
  });
  await game.playTo('trick');
  await openPage(game, 1);
  expect(document.querySelector('[data-player="0"] .bust-stamp')?.textContent).toBe('Bust');
  expect(line()).toBeUndefined();

  await game.host.drop();
  await vi.waitFor(() => expect(line()).toContain('Kari'), 20_000);
  await press('Menu', 'This device');
  await click(within(top()).getByRole('switch', { name: 'Commentary' }));
  await vi.waitFor(() => expect(line()).toBeUndefined());
});
