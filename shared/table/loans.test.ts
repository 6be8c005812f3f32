import { describe, expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { TestTable, type Visitor } from '../../testing/table';
import { newTableState } from './state';

/** Ola has the controls, and Per's battery is dead. */
async function withDeadPhone() {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'] });
  await game.playTo('bidding', 2);
  const [kari, ola, per] = game.players as [Visitor, Visitor, Visitor];
  game.host.send({ type: 'give-controls', player: ola.id });
  await per.drop();
  const answer = (approve = true) =>
    ola.send({ type: 'answer-claim', claim: ola.snapshot.manage!.claims[0]!.id, approve });
  const ask = (fields: { loan?: boolean; beside?: string; name?: string }, player = per.id) => {
    const device = game.visit();
    device.send({ type: 'claim', player, ...fields });
    return device;
  };
  return { game, kari, ola, per, ask, answer };
}

describe('a loan', () => {
  test('shows no card before the yes, and every screen is told after it', async () => {
    const { game, kari, ola, per, ask, answer } = await withDeadPhone();
    const borrowed = ask({ loan: true, beside: kari.token });
    expect(borrowed.snapshot.game!.round!.hand).toEqual([]);
    expect(ola.snapshot.manage!.claims).toMatchObject([{ loan: true, beside: 'Kari' }]);
    answer();
    expect(borrowed.snapshot.game!.round!.hand).toEqual(per.snapshot.game!.round!.hand);
    expect(borrowed.texts.join()).not.toContain(per.token);
    for (const { snapshot } of [kari, ola, borrowed, game.host, game.visit()]) {
      expect(snapshot.seatMoves).toMatchObject([
        { kind: 'lent', name: 'Per', beside: 'Kari', allowedBy: 'Ola' },
      ]);
      expect(snapshot.players[2]).toMatchObject({ lent: true, away: false });
    }
  });

  test('needs no yes on the device that runs the table, and is still told', async () => {
    const { kari, ola, ask } = await withDeadPhone();
    expect(ask({ loan: true, beside: ola.token }).snapshot.you.player).toBe(2);
    expect(kari.snapshot.seatMoves).toMatchObject([{ kind: 'lent', beside: 'Ola', allowedBy: 'Ola' }]);
  });

  test('lasts through a restart, and ends for good when the own phone wakes', async () => {
    const { game, per, ask, answer } = await withDeadPhone();
    const lent = ask({ loan: true });
    answer();
    const { token } = lent;
    const restarted = new TestTable(game.store);
    const borrowed = restarted.visit({ token });
    expect(borrowed.snapshot.you.player).toBe(2);
    const own = restarted.visit({ token: per.token });
    expect(own.snapshot.you.player).toBe(2);
    expect(own.snapshot.players[2]!.lent).toBeUndefined();
    expect(borrowed.messages.at(-1)).toMatchObject({ reason: 'replaced', seatMove: { kind: 'returned' } });
    expect(restarted.visit({ token }).snapshot.you.player).toBeNull();
  });

  test('ends also when the own phone wakes at a new table, before the game is continued there', async () => {
    const { game, per, ask, answer } = await withDeadPhone();
    const lent = ask({ loan: true });
    answer();
    const { store, record } = game;
    store.table = newTableState('next-morning', store.table, record);
    const table = new TestTable(store);
    const devices = [per, lent].map(({ token }) => table.visit({ token }));
    table.host.send({ type: 'resume', game: record.header.id });
    expect(devices.map(({ snapshot }) => snapshot.you.player)).toEqual([2, null]);
  });

  test('is refused for someone who is there, and is no longer asked for once they are back', async () => {
    const { game, kari, ola, ask } = await withDeadPhone();
    expect(game.visit().ask({ type: 'claim', player: kari.id, loan: true })).toBe('not-away');
    const asking = ask({ loan: true });
    game.bringBack(2);
    expect([asking.snapshot.you.claim, ola.snapshot.manage!.claims]).toEqual([null, []]);
  });

  test('sends a stand-in away, and can be ended by the borrower alone', async () => {
    const { game, kari, per, ask, answer } = await withDeadPhone();
    kari.send({ type: 'stand-in', player: per.id, on: true });
    const borrowed = ask({ loan: true });
    answer();
    expect(kari.snapshot.players[2]!.standIn).toBe(false);
    expect(kari.ask({ type: 'end-loan' })).toBe('not-allowed');
    borrowed.send({ type: 'end-loan' });
    expect(kari.snapshot.players[2]).toMatchObject({ kind: 'human', away: true });
    expect([borrowed, per].map(({ token }) => game.visit({ token }).snapshot.you.player)).toEqual([null, 2]);
  });

  test('ends with the seat, when that is given away or up', async () => {
    for (const isRemoved of [false, true]) {
      const { game, per, ask, answer } = await withDeadPhone();
      const borrowed = ask({ loan: true });
      answer();
      if (isRemoved) game.host.send({ type: 'remove-player', player: per.id });
      else {
        ask({});
        answer();
      }
      expect([borrowed, per].map(({ token }) => game.visit({ token }).snapshot.you.player)).toEqual([
        null,
        null,
      ]);
    }
  });
});

describe('a seat that moves', () => {
  test('is told to the device that loses it, with who allowed it', async () => {
    const { kari, ask, answer } = await withDeadPhone();
    ask({ name: 'Liv' }, kari.id);
    answer();
    expect(kari.messages.at(-1)).toMatchObject({
      reason: 'replaced',
      seatMove: { kind: 'moved', name: 'Kari', newName: 'Liv', allowedBy: 'Ola', wasYours: true },
    });
  });

  test('is told to a device that slept, also after more moves and a restart', async () => {
    const { game, per, ask, answer } = await withDeadPhone();
    for (let moves = 0; moves < 6; moves++) {
      ask({});
      answer();
    }
    const { seatMoves } = new TestTable(game.store).visit({ token: per.token }).snapshot;
    expect(seatMoves!.filter(({ wasYours }) => wasYours)).toMatchObject([{ name: 'Per', allowedBy: 'Ola' }]);
    expect(game.host.texts.join()).not.toContain(per.token);
  });

  test('names a scorer with no seat who took it, and not the host', async () => {
    const table = new TestTable();
    table.host.send({ type: 'configure', mode: 'pad' });
    const [kari, per] = table.seat('Kari', 'Per');
    const scorer = table.visit();
    scorer.send({ type: 'claim', player: null, scorer: true, name: 'Liv' });
    table.host.send({
      type: 'answer-claim',
      claim: table.host.snapshot.manage!.claims[0]!.id,
      approve: true,
    });
    await per.drop();
    table.visit().send({ type: 'claim', player: per.id, beside: scorer.token });
    expect(kari.snapshot.seatMoves).toMatchObject([{ name: 'Per', allowedBy: 'Liv' }]);
  });

  test('is not told when the answer is no, and a false neighbour is not named', async () => {
    const { kari, ola, ask, answer } = await withDeadPhone();
    ask({ beside: 'made-up' });
    expect(ola.snapshot.manage!.claims[0]!.beside).toBeUndefined();
    answer(false);
    expect(kari.snapshot.seatMoves).toBeUndefined();
  });
});

test('anyone seated may stand in for, or sit out, only a player who is away', async () => {
  const { game, kari, ola, per } = await withDeadPhone();
  for (const type of ['stand-in', 'sit-out'] as const) {
    expect(kari.ask({ type, player: ola.id, on: true })).toBe('not-allowed');
    expect(game.visit().ask({ type, player: per.id, on: true })).toBe('not-allowed');
    expect(kari.ask({ type, player: per.id, on: true })).toBeNull();
  }
});

test('a name from the pad is picked up by someone seated, and a stranger must ask', () => {
  const table = new TestTable();
  const [kari] = table.seat('Kari');
  table.host.send({ type: 'configure', mode: 'pad' });
  table.host.send({ type: 'add-player', name: 'Mormor' });
  table.host.send({ type: 'configure', mode: 'cards' });
  const { id: player, noDevice } = kari.snapshot.players[1]!;
  expect(noDevice).toBe(true);
  const [stranger, shared] = [table.visit(), table.visit()];
  stranger.send({ type: 'claim', player });
  shared.send({ type: 'claim', player, beside: kari.token });
  expect([stranger.snapshot.you.player, shared.snapshot.you.player]).toEqual([null, 1]);
});
