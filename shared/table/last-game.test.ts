import { expect, test, vi } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { TestTable, type Visitor } from '../../testing/table';
import { lastResultSchema } from '../protocol/last-game';
import { newTableState } from './state';

async function ask(visitor: Visitor, part: 'result' | 'rounds' | 'review') {
  const heard = visitor.messages.length;
  visitor.ask({ type: 'last-game', part });
  await vi.waitUntil(() => visitor.messages.length > heard, { interval: 1 });
  return visitor.lastReply.error ?? visitor.lastReply.result;
}

async function finishedGame() {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules: { ladder: 'down', peak: 2 } });
  await game.playTo('round');
  expect(game.seenBy(0).lastGame).toBeUndefined();
  expect(await ask(game.players[0]!, 'review')).toBe('no-such-game');
  await game.playTo('finished');
  return game;
}

test('the result and one’s own review stay when the next game has begun, in whatever seat', async () => {
  const game = await finishedGame();
  const kari = game.players[0]!;
  const { table, game: played, players } = kari.snapshot;
  game.host.send({ type: 'to-lobby' });
  game.host.send({ type: 'reorder', players: players.map(({ id }) => id).reverse() });
  const [newcomer] = game.seat('Siv');
  game.host.send({ type: 'start' });

  expect(kari.snapshot).toMatchObject({ you: { player: 2 }, lastGame: { id: table.gameId, hasCards: true } });
  expect(lastResultSchema.parse(await ask(kari, 'result'))).toMatchObject({
    you: 0,
    results: played!.results,
  });
  expect(await ask(kari, 'review')).toEqual({ seat: 0 });
  expect(await ask(kari, 'rounds')).toHaveLength(2);
  expect(newcomer!.snapshot.lastGame).toBeUndefined();
});

test('an onlooker at an open table is not shown the private game before it', async () => {
  const game = await finishedGame();
  game.host.send({ type: 'configure', private: true });
  game.host.send({ type: 'to-lobby' });
  game.host.send({ type: 'configure', private: false });
  expect(await ask(game.visit(), 'result')).toBe('no-such-game');
  expect(game.host.snapshot.lastGame).toBeDefined();
});

test('the next table’s last game is the one that the app was closed on, and it waits for nobody', async () => {
  const game = await finishedGame();
  game.host.send({ type: 'rematch' });
  await game.playTo('finished');
  const { store, record } = game;
  store.table = newTableState('next', store.table, record);
  expect(new TestTable(store).host.snapshot).toMatchObject({
    lastGame: { id: record.header.id },
    manage: { setAside: [] },
  });
});

test('a deleted game is neither the last result nor put aside, also after a restart, until it is restored', async () => {
  const game = await finishedGame();
  const [kari] = game.players as [Visitor];
  game.host.send({ type: 'rematch' });
  game.host.send({ type: 'to-lobby' });
  expect(await ask(kari, 'rounds')).toHaveLength(2);
  const offered = ({ snapshot }: Visitor) => [snapshot.lastGame, snapshot.manage!.setAside];
  const [before, files] = [offered(game.host), [...game.store.games]];
  expect(before).toMatchObject([{ hasCards: true }, [{ roundsDone: 0 }]]);

  game.store.games.clear();
  game.table.followBook();
  expect([offered(game.host), await ask(kari, 'result')]).toEqual([[undefined, []], 'no-such-game']);
  expect(offered(new TestTable(game.store).host)).toEqual([undefined, []]);

  for (const [id, text] of files) game.store.games.set(id, text);
  game.table.followBook();
  expect(offered(game.host)).toEqual(before);
});
