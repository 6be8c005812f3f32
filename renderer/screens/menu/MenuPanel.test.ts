// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { fill, openPage, press, screen, shown, textsIn, top, user, within } from '../../../testing/page';
import { StagedGame, type Staging } from '../../../testing/stage';

async function begun(staging: Partial<Staging> = {}) {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules: { hands: [2, 1, 2] }, ...staging });
  await game.playTo('bidding');
  return game;
}

test('a player without the controls pauses from the menu, and goes on from the notice', async () => {
  const game = await begun();
  await openPage(game, 1);
  await press('Menu');
  expect(textsIn('.menu-row .title')).toEqual(['My seat', 'This device']);
  await press('Pause');
  expect(game.host.snapshot.table.paused).toBe('host');
  await press('Continue the game');
  expect(game.host.snapshot.table.paused).toBeNull();
});

test('the phone with the controls changes chairs and mends a starting score', async () => {
  const game = await begun();
  game.letIn('Liv', { points: 50 });
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  await openPage(game, 0);
  await press('Menu', 'Players', 'Move Ola', 'Swap with Liv');
  expect(game.host.snapshot.game!.seating).toEqual([0, 3, 2, 1]);
  expect(document.body.textContent).toContain('The seats change from the next deal.');

  await press('Options for Per');
  expect(within(top()).queryByLabelText(/^Start/)).toBeNull();
  await press('Close', 'Options for Liv');
  await fill(/^Start/, '−5');
  await user.keyboard('{Enter}');
  await shown();
  expect(game.host.snapshot.game!.totals).toEqual([0, 0, 0, -5]);

  game.host.send({ type: 'give-controls', player: null });
  await shown();
  expect(textsIn('.menu-row .title')).toEqual(['My seat', 'This device']);
});

test.each([
  ['cards', 1],
  ['pad', 0],
] as const)('with %s, the settings for cards show %i times', async (mode, count) => {
  await openPage(await begun({ mode }), 0);
  await press('Menu', 'This device');
  expect(screen.queryAllByRole('switch', { name: 'Four-colour deck' })).toHaveLength(count);
  expect(screen.queryAllByRole('radiogroup', { name: 'Letters on the cards' })).toHaveLength(count);
});

test.each([
  ['a person', /put aside/, 'lobby'],
  ['bots', /A bot plays on/, 'playing'],
])('the last person is told what leaving does, in a game begun by %s', async (starter, words, stage) => {
  const game = new StagedGame({ names: starter === 'bots' ? [] : ['Kari'] });
  for (const type of ['add-bot', 'add-bot', 'start'] as const) game.host.send({ type });
  if (starter === 'bots') {
    game.players.push(game.visit());
    game.players[0]!.send({ type: 'claim', player: game.host.snapshot.players[0]!.id, name: 'Kari' });
    game.host.send({ type: 'answer-claim', claim: game.host.snapshot.manage!.claims[0]!.id, approve: true });
  }
  await openPage(game, 0);
  await press('Menu', 'My seat', 'Give up my seat');
  expect(top().textContent).toMatch(words);
  await press('Give up my seat');
  expect(game.host.snapshot.table.stage).toBe(stage);
});
