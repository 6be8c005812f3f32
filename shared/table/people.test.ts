import { describe, expect, test } from 'vitest';
import { summarise } from '../book/summary';
import type { Mode } from '../engine';
import { holderOf } from '../record';
import { isFinished, TestTable, type Visitor } from '../../testing/table';

function inGame(mode: Mode = 'cards') {
  const table = new TestTable();
  table.host.send({ type: 'configure', mode });
  const [kari, ola, liv] = table.seat('Kari', 'Ola', 'Liv');
  table.start({ ladder: 'down', peak: 2 });
  return { table, host: table.host, kari, ola, liv, game: kari.snapshot.table.gameId! };
}

function giveSeat(table: TestTable, player: string, name?: string) {
  const phone = table.visit();
  phone.send({ type: 'claim', player, name });
  const claim = table.host.snapshot.manage!.claims.at(-1)!.id;
  table.host.send({ type: 'answer-claim', claim, approve: true });
  return phone;
}

const namesSeenBy = ({ snapshot }: Visitor) => snapshot.players.map(({ name }) => name);

describe('a game that is over', () => {
  test.each(['leave', 'remove-player'] as const)(
    'stays with who played it through "%s" and a newcomer, who plays the next',
    async (type) => {
      const { table, host, kari, ola, liv } = inGame();
      await table.playUntil([kari, ola, liv], isFinished);
      const [summary, player] = [summarise(table.record), kari.id];
      (type === 'leave' ? kari : host).send({ type, player });
      expect(ola.snapshot.players[0]).toMatchObject({ name: 'Kari', kind: 'human' });
      const { token } = giveSeat(table, player, 'Per');

      const restarted = new TestTable(table.store);
      const per = restarted.visit({ token });
      expect(summarise(restarted.record)).toEqual(summary);
      expect(namesSeenBy(per)).toEqual(['Kari', 'Ola', 'Liv']);
      expect(per.snapshot.you).toMatchObject({ player: null, nextSeat: 0 });
      restarted.host.send({ type: 'rematch' });
      expect([namesSeenBy(per), per.snapshot.game!.seat]).toEqual([['Per', 'Ola', 'Liv'], 0]);
    },
  );

  test('takes a new name only as a correction', () => {
    const { table, host, kari, ola } = inGame();
    host.send({ type: 'end-game' });
    kari.send({ type: 'rename', name: 'Per' });
    host.send({ type: 'rename-player', player: ola.id, name: 'Olav', correct: true });
    expect(table.record.players.map(({ name }) => name)).toEqual(['Kari', 'Olav', 'Liv']);
    host.send({ type: 'rematch' });
    expect(namesSeenBy(host)).toEqual(['Per', 'Olav', 'Liv']);
  });

  test('has the name that it shows corrected, also when that player gave the seat away', async () => {
    const { table, host, kari, ola, liv } = inGame();
    await table.playUntil([kari, ola, liv], ({ game }) => game!.round!.index === 1);
    await table.playUntil([giveSeat(table, kari.id, 'Per'), ola, liv], isFinished);
    host.send({ type: 'rename-player', player: kari.id, name: 'Karin', correct: true });
    expect(namesSeenBy(new TestTable(table.store).host)).toEqual(['Karin', 'Ola', 'Liv']);
    expect(host.snapshot.seats![0]!.name).toBe('Per');
  });

  test('on the pad gives a newcomer no column when undo opens it again', () => {
    const { table, host, kari } = inGame('pad');
    host.send({ type: 'end-game' });
    const per = giveSeat(table, kari.id, 'Per');
    host.send({ type: 'pad', action: { type: 'undo' } });
    expect([namesSeenBy(per), per.snapshot.you.player]).toEqual([['Kari', 'Ola', 'Liv'], null]);
  });
});

describe('a game that is continued', () => {
  test('still has its stand-ins', () => {
    const { host, kari, game } = inGame();
    host.send({ type: 'stand-in', player: kari.id, on: true });
    host.send({ type: 'to-lobby' });
    host.send({ type: 'resume', game });
    expect(host.snapshot.players.map(({ standIn }) => standIn)).toEqual([true, false, false]);
  });

  test('goes back to its own player, and not to who took that chair in another game', () => {
    const { table, host, kari, game } = inGame();
    const { hand } = kari.snapshot.game!.round!;
    host.send({ type: 'to-lobby' });
    host.send({ type: 'start' });
    giveSeat(table, kari.id, 'Per');
    const persNewPhone = giveSeat(table, kari.id);
    host.send({ type: 'resume', game });
    expect(persNewPhone.snapshot.game).toMatchObject({ seat: null, round: { hand: [] } });
    expect(table.visit({ token: kari.token }).snapshot.game!.round!.hand).toEqual(hand);
  });

  test('sends its code to no onlooker', () => {
    const { table, host, kari, game } = inGame();
    host.send({ type: 'configure', private: true });
    const { code } = kari.snapshot.table;
    host.send({ type: 'to-lobby' });
    host.send({ type: 'configure', private: false });
    const [onlooker, [per]] = [table.visit(), table.seat('Per')];
    host.send({ type: 'resume', game });
    expect([kari, onlooker, per].map(({ snapshot }) => snapshot.table.code)).toEqual([code, null, null]);
  });
});

test('a lobby waits, with its seats and its controls, while an old pad is corrected', () => {
  const { table, host, kari, game } = inGame('pad');
  host.send({ type: 'end-game' });
  host.send({ type: 'to-lobby' });
  host.send({ type: 'configure', mode: 'cards' });
  host.send({ type: 'add-bot' });
  const [per] = table.seat('Per');
  host.send({ type: 'give-controls', player: per.id });
  const before = [kari.snapshot, per.snapshot];
  host.send({ type: 'resume', game });
  host.send({ type: 'pad', action: { type: 'adjust', player: 0, points: 5, note: '' } });
  host.send({ type: 'to-lobby' });
  expect([kari.snapshot, per.snapshot]).toEqual(before);
});

describe('the last person to leave', () => {
  test('puts the game aside, with the seat still theirs', async () => {
    const table = new TestTable();
    const kari = table.visit();
    kari.send({ type: 'join', name: 'Kari' });
    table.host.send({ type: 'add-bot' });
    table.start({ ladder: 'down', peak: 2 });
    const { gameId } = kari.snapshot.table;
    kari.send({ type: 'leave' });
    await table.clock.pass(120_000);
    expect(table.host.snapshot.table.stage).toBe('lobby');
    expect(table.store.loadGame(gameId)!.players[0]).toMatchObject({ name: 'Kari', bot: null });
  });

  test('does not stop a game that bots began', async () => {
    const table = new TestTable();
    table.host.send({ type: 'add-bot' });
    table.host.send({ type: 'add-bot' });
    table.start({ ladder: 'down', peak: 2 });
    giveSeat(table, table.host.snapshot.players[0]!.id, 'Per').send({ type: 'leave' });
    await table.playUntil([], isFinished);
  });
});

describe('a person', () => {
  test('who gave up their seat finds it under their name, also at another table', () => {
    const { table, host, kari, game } = inGame();
    kari.send({ type: 'leave' });
    host.send({ type: 'to-lobby' });
    table.store.table = { ...table.store.table!, pastGames: [] };
    const next = new TestTable(table.store);
    next.host.send({ type: 'resume', game });
    const [seat] = next.host.snapshot.players;
    expect(seat).toMatchObject({ name: 'Kari', kind: 'bot', left: true });
    expect(giveSeat(next, seat!.id).snapshot.players[0]).toMatchObject({ kind: 'human', left: false });
  });

  test('who asked for their own seat back is not given a bot’s name in the next game', () => {
    const { host, kari } = inGame();
    const player = kari.id;
    kari.send({ type: 'leave' });
    kari.send({ type: 'claim', player });
    host.send({ type: 'to-lobby' });
    expect([host.snapshot.manage!.claims, kari.snapshot.you.claim]).toEqual([[], null]);
  });

  test('whose join got no reply comes back with the token that they proposed', () => {
    const table = new TestTable();
    const join = { type: 'join', name: 'Kari', token: 'a'.repeat(32) } as const;
    table.visit().send(join);
    const again = table.visit({ token: join.token });
    expect([again.snapshot.you.player, again.ask(join), namesSeenBy(again)]).toEqual([0, null, ['Kari']]);
    const other = table.visit();
    other.send({ ...join, name: 'Ola' });
    expect(other.token).not.toBe(join.token);
  });

  test('keeps a stand-in until they act, and the journal tells its moves from theirs', async () => {
    const { table, host, kari, ola, liv } = inGame();
    await kari.drop();
    host.send({ type: 'stand-in', player: kari.id, on: true });
    const back = table.visit({ token: kari.token });
    await table.playUntil([ola, liv], ({ game }) => game!.round!.index === 1);
    back.send(back.answer());
    expect(back.snapshot.players[0]!.standIn).toBe(false);
    const marks = table.record.events.flatMap((event) =>
      'seat' in event && event.seat === 0 ? 'standIn' in event : [],
    );
    expect([marks.slice(0, 3), marks.at(-1)]).toEqual([[true, true, true], false]);
  });
});

describe('the controls', () => {
  test('stay with a scorer who sits out the next game, until they are taken back', () => {
    const { table, host, kari } = inGame('pad');
    host.send({ type: 'give-controls', player: kari.id });
    host.send({ type: 'configure', private: true });
    kari.send({ type: 'pad', action: { type: 'reseat', seating: [1, 2] } });
    kari.send({ type: 'end-game' });
    kari.send({ type: 'rematch' });
    const restarted = new TestTable(table.store);
    const scorer = restarted.visit({ token: kari.token });
    expect(scorer.snapshot.you).toMatchObject({ player: null, manages: true });
    expect(restarted.host.snapshot.manage!.seatlessController).toBe('Kari');
    scorer.send({ type: 'to-lobby' });
    scorer.send({ type: 'join', name: 'Kari' });
    expect(scorer.snapshot.table.controller).toBe(scorer.id);
    restarted.host.send({ type: 'give-controls', player: null });
    expect(scorer.snapshot.you.manages).toBe(false);
  });

  test('let a phone continue a game of its own, and no other', () => {
    const { table, host, kari, game } = inGame();
    host.send({ type: 'give-controls', player: kari.id });
    kari.send({ type: 'to-lobby' });
    expect(kari.snapshot.manage!.setAside).toMatchObject([{ game, roundsDone: 0 }]);
    kari.send({ type: 'resume', game });
    expect(kari.snapshot).toMatchObject({ table: { gameId: game }, you: { player: 0, manages: true } });
    kari.send({ type: 'to-lobby' });
    const [per] = table.seat('Per');
    kari.send({ type: 'give-controls', player: per.id });
    expect([per.snapshot.manage!.setAside, per.ask({ type: 'resume', game })]).toEqual([[], 'not-allowed']);
  });
});

describe('a game says who had a column in each round', () => {
  const holdersIn = ({ record: { holders, game } }: TestTable) =>
    game.results
      .map((_, round) => holderOf(holders, 0, round))
      .map(({ name, bot }) => (bot ? `bot for ${name}` : name));

  test('by who had the seat at the deal, through a hand-over, a bot, a return and a new name', async () => {
    const table = new TestTable();
    const [kari, ola] = table.seat('Kari', 'Ola');
    const { id } = kari;
    table.start({ hands: [1, 1, 1, 1, 1] });
    const playTo = (phone: Visitor[], index: number) =>
      table.playUntil([...phone, ola], ({ game }) => game!.round!.index === index);
    const per = giveSeat(table, id, 'Per');
    await playTo([per], 1);
    per.send({ type: 'leave' });
    await playTo([], 2);
    const back = giveSeat(table, id);
    back.send({ type: 'rename', name: 'Peder' });
    await playTo([back], 3);
    await table.playUntil([giveSeat(table, id, 'Kari'), ola], isFinished);
    expect(holdersIn(table)).toEqual(['Kari', 'Peder', 'bot for Per', 'Peder', 'Kari']);
    expect(table.record.holders.all.filter(({ bot }) => !bot).map(({ name }) => name)).toEqual([
      'Kari',
      'Ola',
      'Peder',
    ]);
  });

  test('on the pad, by who had it at the round’s first bid', () => {
    const { table, host, kari } = inGame('pad');
    const score = (round: number) => {
      for (const player of [0, 1, 2])
        host.send({ type: 'pad', action: { type: 'bid', round, player, bid: 0 } });
      if (round === 0) giveSeat(table, kari.id, 'Per');
      host.send({ type: 'pad', action: { type: 'miss', round, player: 1, missed: true } });
      host.send({ type: 'pad', action: { type: 'score', round, othersHit: true } });
    };
    [0, 1].forEach(score);
    expect(holdersIn(table)).toEqual(['Kari', 'Per']);
  });
});
