import { describe, expect, test } from 'vitest';
import { STANDARD_RULES } from '../engine';
import type { RequestOf } from '../protocol';
import { newTableState } from './state';
import { isFinished, SECRET, TestTable } from '../../testing/table';

function inGame() {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  table.start({ ladder: 'down', peak: 3 });
  const firstClaim = () => table.host.snapshot.manage!.claims[0]!.id;
  return { table, kari, ola, firstClaim };
}

describe('a player', () => {
  test('who drops is shown as away, and comes back to the same hand and prompt', async () => {
    const { table, kari, ola } = inGame();
    await kari.drop();
    expect(ola.snapshot.players[0]!.away).toBe(true);
    expect(table.visit({ token: kari.token }).snapshot).toEqual(kari.snapshot);
  });

  test('on a new connection replaces the old one, which is told', () => {
    const { table, kari } = inGame();
    const bid = kari.answer();
    const again = table.visit({ token: kari.token });
    kari.session.receive(JSON.stringify({ id: 1, ...bid }));
    expect(kari.bye).toBe('replaced');
    expect(again.snapshot.game!.round!.sealedBid).toBeNull();
  });

  test('with no token sees no cards until the host approves, and then the old token is dead', () => {
    const { table, kari, firstClaim } = inGame();
    const phone = table.visit();
    phone.send({ type: 'claim', player: kari.id });
    expect(phone.ask({ type: 'answer-claim', claim: firstClaim(), approve: true })).toBe('not-allowed');
    table.host.send({ type: 'answer-claim', claim: firstClaim(), approve: false });
    expect(phone.snapshot).toMatchObject({
      you: { player: null, claim: { status: 'refused' } },
      game: { round: { hand: [] } },
    });

    phone.send({ type: 'claim', player: kari.id });
    table.host.send({ type: 'answer-claim', claim: firstClaim(), approve: true });
    expect(phone.snapshot.game).toEqual(kari.snapshot.game);
    expect(table.visit({ token: kari.token }).snapshot.you.player).toBeNull();
  });

  test('who is removed loses the token and the controls, and a bot plays on', async () => {
    const { table, kari, ola } = inGame();
    table.host.send({ type: 'give-controls', player: kari.id });
    table.host.send({ type: 'remove-player', player: kari.id });
    expect(kari.bye).toBe('removed');
    expect(table.visit({ token: kari.token }).snapshot.you).toMatchObject({ player: null, manages: false });
    await table.playUntil([ola], isFinished);
  });

  test('who is new takes over a seat under their own name, which the saved game keeps', () => {
    const { table, kari, firstClaim } = inGame();
    table.host.send({ type: 'give-controls', player: kari.id });
    const newcomer = table.visit();
    expect(newcomer.ask({ type: 'claim', player: kari.id, name: 'ola' })).toBe('name-taken');
    newcomer.send({ type: 'claim', player: kari.id, name: 'Per' });
    table.host.send({ type: 'answer-claim', claim: firstClaim(), approve: true });
    expect(newcomer.snapshot.you).toMatchObject({ player: 0, manages: false });
    expect(table.record.players.map(({ name }) => name)).toEqual(['Per', 'Ola']);
  });

  test('who leaves is a bot in the saved game, and gets their name back in the lobby', () => {
    const { table, kari } = inGame();
    kari.send({ type: 'leave' });
    expect(table.record.players[0]).toMatchObject({ name: 'Kari', bot: 'normal' });
    table.host.send({ type: 'to-lobby' });
    expect(kari.ask({ type: 'join', name: 'Kari' })).toBeNull();
  });

  test('who hosts can move their seat to a phone, and goes on running the table', () => {
    const table = new TestTable();
    table.host.send({ type: 'join', name: 'Kari' });
    const phone = table.visit();
    phone.send({ type: 'claim', player: table.host.id });
    table.host.send({
      type: 'answer-claim',
      claim: table.host.snapshot.manage!.claims[0]!.id,
      approve: true,
    });
    expect([table.host.bye, table.host.snapshot.you.player, phone.snapshot.you.player]).toEqual([
      undefined,
      null,
      0,
    ]);
  });

  test('has no stand-in in the next game', () => {
    const { table, kari } = inGame();
    table.host.send({ type: 'stand-in', player: kari.id, on: true });
    table.host.send({ type: 'end-game' });
    table.host.send({ type: 'rematch' });
    expect(kari.snapshot.players[0]!.standIn).toBe(false);
  });
});

describe('after a restart', () => {
  test('hands, sealed bids and prompts are the same, and an answered prompt stays answered', () => {
    const { table, kari, ola } = inGame();
    const bid = kari.answer();
    kari.send(bid);
    const restarted = new TestTable(table.store);
    const [kariAgain, olaAgain] = [kari, ola].map(({ token }) => restarted.visit({ token }));
    expect([kariAgain!.snapshot, olaAgain!.snapshot]).toEqual([kari.snapshot, ola.snapshot]);
    expect(kariAgain!.ask(bid)).toBe('stale-prompt');
  });

  test.each(['count', 'reveal', 'trick', 'round'])(
    'during the hold %s, the game goes on to its end',
    async (hold) => {
      const { table, kari, ola } = inGame();
      await table.playUntil([kari, ola], (snapshot) => snapshot.hold === hold);
      const restarted = new TestTable(table.store);
      await restarted.playUntil(
        [kari, ola].map(({ token }) => restarted.visit({ token })),
        isFinished,
      );
      expect(restarted.host.snapshot.game!.results.map(({ cards }) => cards)).toEqual([3, 2, 1]);
    },
  );

  test('on a new table, the old game goes on with the same tokens and the same code', () => {
    const { table, kari, ola } = inGame();
    table.host.send({ type: 'configure', private: true });
    const { game, table: before } = kari.snapshot;
    table.store.table = newTableState('next-table', table.store.table);
    const next = new TestTable(table.store);
    const early = next.visit({ token: kari.token });
    expect(next.host.ask({ type: 'resume', game: 'no-such-game-id' })).toBe('no-such-game');
    next.host.send({ type: 'resume', game: before.gameId! });
    expect(early.snapshot).toMatchObject({ game, table: { code: before.code } });
    expect(next.visit({ token: ola.token }).snapshot.you.player).toBe(1);
  });
});

describe('a game that was put aside', () => {
  test('gives its seats back after a detour to another game', () => {
    const { table, kari, ola } = inGame();
    const [first, before] = [kari.snapshot.table.gameId!, kari.snapshot.game];
    table.host.send({ type: 'to-lobby' });
    const [per] = table.seat('Per');
    table.start();
    const second = per.snapshot.table.gameId!;
    table.host.send({ type: 'resume', game: first });
    expect([kari.snapshot.game, ola.snapshot.you.player, per.snapshot.you.player]).toEqual([before, 1, null]);
    table.host.send({ type: 'resume', game: second });
    expect(per.snapshot.you.player).toBe(2);
  });

  test('shows no hand to a name alone, or to the token of someone who was removed since', () => {
    const { table, kari, firstClaim } = inGame();
    const { game, table: before } = kari.snapshot;
    table.host.send({ type: 'to-lobby' });
    table.host.send({ type: 'remove-player', player: kari.id });
    const [namesake] = table.seat('KARI');
    table.host.send({ type: 'resume', game: before.gameId! });
    expect(namesake.snapshot.you).toMatchObject({ player: null, claim: { status: 'waiting' } });
    expect(table.visit({ token: kari.token }).snapshot.you.player).toBeNull();
    table.host.send({ type: 'answer-claim', claim: firstClaim(), approve: true });
    expect(namesake.snapshot.game).toEqual(game);
  });
});

describe('a disk that fails', () => {
  test('refuses the move, pauses with the reason, and goes on once it can save', async () => {
    const { table, kari, ola } = inGame();
    table.store.problem = 'disk-full';
    expect(kari.bid(1)).toBe('cannot-save');
    await table.clock.pass(5000);
    expect(ola.snapshot).toMatchObject({
      table: { paused: 'disk-full' },
      game: { round: { hasBid: [false, false] } },
    });
    table.store.problem = null;
    await table.clock.pass(1000);
    await table.playUntil([kari, ola], isFinished);
  });

  test.each(['count', 'round'])('at the end of the hold %s shows nothing that is not saved', async (hold) => {
    const { table, kari, ola } = inGame();
    await table.playUntil([kari, ola], (snapshot) => snapshot.hold === hold);
    const { game } = kari.snapshot;
    table.store.problem = 'disk-read-only';
    await table.clock.pass(60_000);
    expect(kari.snapshot.game).toEqual(game);
    table.store.problem = null;
    await table.playUntil([kari, ola], isFinished);
  });
});

describe('carrying over a sheet', () => {
  const row = {
    cards: 1,
    trump: null,
    dealer: 2,
    bids: [1, 0, 1],
    tricks: [1, 0, 0],
    changed: null,
    carried: false,
  };
  const request: RequestOf<'carry-over'> = {
    type: 'carry-over',
    mode: 'cards',
    rules: STANDARD_RULES,
    players: [
      { name: 'Kari', bot: null },
      { name: 'Ola', bot: null },
      { name: 'Dagros', bot: 'easy' },
    ],
    dealer: 0,
    sheet: { results: [row], adjustments: [], seating: [0, 1, 2], startedWith: 3 },
  };

  test('marks the rows, deals the next round, and lets the new host take their own seat', () => {
    const table = new TestTable();
    table.host.send(request);
    expect(table.host.snapshot.game).toMatchObject({
      results: [{ carried: true }],
      totals: [11, 10, 0],
      round: { index: 1, dealer: 0 },
    });
    const laptop = table.visit({ secret: SECRET });
    laptop.send({ type: 'claim', player: laptop.snapshot.players[1]!.id });
    expect(laptop.snapshot.game!.round!.hand).toHaveLength(2);
  });

  test.each([{ cards: 2 }, { tricks: [1, 1, 0] }, { bids: [1, 0] }, { bids: [5, 0, 0] }, { dealer: 3 }])(
    'refuses a row with %j',
    (changes) => {
      const { host } = new TestTable();
      expect(host.ask({ ...request, sheet: { ...request.sheet, results: [{ ...row, ...changes }] } })).toBe(
        'bad-sheet',
      );
      expect(host.snapshot.table.stage).toBe('lobby');
    },
  );
});

describe('on the score pad', () => {
  test('a latecomer joins the roster, undo takes them off it, and a resend adds nobody', () => {
    const table = new TestTable();
    table.host.send({ type: 'configure', mode: 'pad' });
    table.seat('Kari', 'Ola');
    table.start();
    const arrival = {
      type: 'pad',
      revision: 0,
      action: { type: 'arrive', name: ' Per ', seat: 1, points: 20 },
    } as const;
    expect([table.host.ask(arrival), table.host.ask(arrival)]).toEqual([null, null]);
    expect(table.host.ask({ type: 'pad', revision: 0, action: { type: 'undo' } })).toBe('stale-revision');
    expect(table.host.snapshot.players[2]).toMatchObject({ name: 'Per', kind: 'guest' });
    table.host.send({ type: 'pad', action: { type: 'undo' } });
    expect(table.host.snapshot.players).toHaveLength(2);
  });

  test('phones seal their own bids, which the scorer sees only at the reveal', async () => {
    const table = new TestTable();
    table.host.send({ type: 'configure', mode: 'pad' });
    const [kari, ola] = table.seat('Kari', 'Ola');
    table.start();
    kari.bid(0);
    const heard = table.host.texts.length;
    kari.bid(1);
    expect(table.host.texts).toHaveLength(heard);
    ola.bid(0);
    expect(table.host.snapshot).toMatchObject({
      hold: 'count',
      pad: { round: { bids: [null, null], sealedBid: null } },
    });
    await table.clock.pass(10_000);
    expect([kari.bid(1), kari.bid(0)]).toEqual(['bid-adds-up', null]);
    expect(table.host.snapshot.pad!.round).toMatchObject({ bids: [0, 0], changed: { player: 0, from: 1 } });
  });
});
