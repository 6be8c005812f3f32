import { expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';

test('anyone with a seat may pause and go on, and nobody else', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  await game.playTo('lead');
  expect(game.visit().ask({ type: 'pause', paused: true })).toBe('not-allowed');
  game.players[0]!.send({ type: 'pause', paused: true });
  expect(game.host.snapshot.table.paused).toBe('host');
  game.players[1]!.send({ type: 'pause', paused: false });
  expect(game.host.snapshot.table.paused).toBeNull();
});

test('the host is offered the first phone that is connected, until someone has the controls', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  const [kari, ola] = game.players;
  game.host.send({ type: 'join', name: 'Vert' });
  game.host.send({ type: 'reorder', players: [game.host.id, kari!.id, ola!.id] });
  expect(game.host.snapshot.manage!.firstPhone).toBe(kari!.id);
  await kari!.drop();
  expect(game.host.snapshot.manage!.firstPhone).toBe(ola!.id);
  game.host.send({ type: 'give-controls', player: ola!.id });
  expect(game.host.snapshot.manage!.firstPhone).toBeUndefined();
});

test('everyone is told who can say yes, and whether they are connected', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  const stranger = game.visit();
  game.host.send({ type: 'give-controls', player: game.players[1]!.id });
  await game.players[1]!.drop();
  expect(stranger.snapshot.table.managers).toEqual([
    { name: 'Ola', isHost: false, away: true },
    { name: null, isHost: true, away: false },
  ]);
  await game.host.drop();
  expect(stranger.snapshot.table.managers!.map(({ away }) => away)).toEqual([true, true]);
});
