// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import type { CardsRecord } from '../../shared/record';
import { openPage, press, top } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

test('the manager is asked before an older app is shut out, and is told what its player can do', async () => {
  const game = new StagedGame({ names: ['Ola'] });
  const kari = game.visit({ protocol: 1 });
  kari.send({ type: 'join', name: 'Kari' });
  game.start();
  const saved = game.record as CardsRecord;
  game.host.send({ type: 'to-lobby' });
  const plan = saved.game.plan.map((round, index) => (index > 0 ? { ...round, trump: 'S' as const } : round));
  game.store.loadGame = () => ({ ...saved, game: { ...saved.game, plan } });
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  await openPage(game, 0);

  await press('Continue', 'Change games');
  expect(top().textContent).toMatch(
    /Kari.? cannot play in the app.*http:\/\/10\.77\.0\.1:5252\/ in a browser/,
  );
  await press('Cancel');
  expect([game.host.snapshot.table.stage, kari.bye]).toEqual(['lobby', undefined]);

  await press('Continue', 'Change games', 'Go on anyway');
  expect([game.host.snapshot.table.stage, kari.bye]).toEqual(['playing', 'wrong-protocol']);
});
