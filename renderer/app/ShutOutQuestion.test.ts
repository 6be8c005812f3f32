// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { STANDARD_RULES } from '../../shared/engine';
import { openPage, press, screen, top } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

test('the manager is asked before an older app is shut out, and is told what its player can do', async () => {
  const game = new StagedGame({ names: ['Ola'] });
  const kari = game.visit({ protocol: 1 });
  kari.send({ type: 'join', name: 'Kari' });
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  await openPage(game, 0);

  await press('Change the rules', /Spar er alltid trumf/);
  expect(top().textContent).toMatch(
    /Kari.? cannot play in the app.*http:\/\/10\.77\.0\.1:5252\/ in a browser/,
  );
  await press('Cancel');
  expect([game.host.snapshot.table.rules, kari.bye]).toEqual([STANDARD_RULES, undefined]);
  screen.getByRole('button', { name: /Spar er alltid trumf/, pressed: false });

  await press(/Spar er alltid trumf/, 'Go on anyway');
  expect([game.host.snapshot.table.rules.trumpOrder, kari.bye]).toEqual([['S'], 'wrong-protocol']);
});
