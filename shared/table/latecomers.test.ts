import { describe, expect, test } from 'vitest';
import { takeBackOffered } from '../../testing/player';
import { StagedGame, type Staging } from '../../testing/stage';
import { isFinished, TestTable, type Visitor } from '../../testing/table';
import { finishedRounds } from '../review/rounds';
import { summarise } from '../book/summary';
import type { Request } from '../protocol';
import type { CardsRecord } from '../record';
import { leaksIn } from '../record/test-leaks';

const NAMES = ['Kari', 'Ola', 'Per'];
const join = (name: string) => ({ type: 'claim', player: null, name }) as const;
const sitOut = ({ id }: Visitor, on = true) => ({ type: 'sit-out', player: id, on }) as const;
const yes = ({ host }: TestTable, more = {}): Request => ({
  type: 'answer-claim',
  claim: host.snapshot.manage!.claims[0]!.id,
  approve: true,
  ...more,
});
const namesAt = ({ host }: TestTable) => host.snapshot.players.map(({ name }) => name);

async function begun(staging: Partial<Staging> = {}) {
  const game = new StagedGame({ names: NAMES, rules: { hands: [2, 1, 2, 2] }, ...staging });
  await game.playTo('lead');
  return game;
}

describe('a latecomer', () => {
  test('gets the place and points that the host picks, and cards from the next deal', async () => {
    const game = await begun({ names: [...NAMES, 'Siv'], rules: { hands: [1, 13, 12] } });
    const liv = game.visit();
    liv.send({ ...join(' Liv '), face: 'owl' });
    expect(liv.snapshot.you).toMatchObject({ player: null, claim: { player: null, status: 'waiting' } });
    game.host.send(yes(game, { seat: 1, points: 15 }));
    expect(liv.snapshot).toMatchObject({
      you: { player: 4, claim: null },
      prompt: null,
      plan: [{ cards: 1 }, { cards: 10 }, { cards: 10 }],
      game: {
        seating: [0, 4, 1, 2, 3],
        totals: [0, 0, 0, 0, 15],
        round: { hand: [], seating: [0, 1, 2, 3] },
      },
    });
    expect(liv.snapshot.players[4]).toMatchObject({ name: 'Liv', face: 'owl', kind: 'human', look: 4 });
    await game.playTo('bidding', 2);
    expect([liv.snapshot.game!.round!.hand.length, liv.snapshot.awaited]).toEqual([10, [0, 4, 1, 2, 3]]);
    await game.playTo('finished');
    expect(summarise(game.record)).toMatchObject({ startedWith: 4, state: 'finished' });
    expect(summarise(game.record).columns.map(({ total }) => total)).toEqual(liv.snapshot.game!.totals);
    expect(finishedRounds(game.record).map(({ seating }) => seating.length)).toEqual([4, 5, 5]);
  });

  test('is refused a name in use, a full table and a game with no deal left', async () => {
    const game = await begun({ names: [...'ABCDEFG'], rules: { hands: [1, 1] } });
    const [first, second] = [game.visit(), game.visit()];
    expect([first.ask(join('a')), first.ask(join(' '))]).toEqual(['name-taken', 'name-empty']);
    for (const visitor of [first, second]) visitor.send(join('Liv'));
    const answer = yes(game);
    game.host.send(answer);
    expect([game.host.ask(answer), game.host.ask(yes(game))]).toEqual(['no-such-claim', 'table-full']);
    game.host.send(sitOut(game.players[0]!));
    expect(game.host.ask(yes(game))).toBe('name-taken');
    await game.playTo('bidding', 2);
    expect([second.snapshot.you.claim, game.host.snapshot.manage!.claims]).toEqual([null, []]);
    expect(second.ask(join('Siv'))).toBe('no-deals-left');
    expect(new TestTable().visit().ask(join('Siv'))).toBe('not-started');
  });

  test('changes nothing until the host says yes, or if the disk fails', async () => {
    const game = await begun();
    const liv = game.visit();
    liv.send(join('Liv'));
    expect(liv.ask(yes(game))).toBe('not-allowed');
    game.store.problem = 'disk-full';
    expect([game.host.ask(yes(game)), namesAt(game)]).toEqual(['cannot-save', NAMES]);
    game.host.send(yes(game, { approve: false }));
    expect(liv.snapshot.you).toMatchObject({ player: null, claim: { status: 'refused' } });
  });

  test('leaves a hold and an offer to take a card back as they were', async () => {
    const game = await begun();
    game.step();
    const offer = takeBackOffered(game.players[0]!.snapshot)!;
    game.letIn('Liv');
    game.players[0]!.send(offer);
    game.letIn('Siv');
    expect([game.round.trick, game.host.snapshot.takenBack?.seat, namesAt(game).length]).toEqual([[], 0, 5]);
    await game.playTo('round');
    game.letIn('Tor');
    expect(game.host.snapshot.hold).toBe('round');
  });

  test('keeps the seat through a restart and a game put aside, and can have a stand-in', async () => {
    const game = await begun();
    const { token, id } = game.letIn('Liv', { seat: 0, points: 3 });
    const shown = game.host.snapshot.game;
    game.table.close();
    const again = new TestTable(game.store);
    again.host.send({ type: 'to-lobby' });
    expect(namesAt(again)).toEqual(['Liv', ...NAMES]);
    again.host.send({ type: 'resume', game: game.host.snapshot.table.gameId! });
    expect(again.host.snapshot.game).toEqual(shown);
    expect(again.visit({ token }).id).toBe(id);
    for (const { id: player } of again.host.snapshot.players)
      again.host.send({ type: 'stand-in', player, on: true });
    await again.playUntil([], isFinished);
    expect(again.host.snapshot.game!.results.map(({ bids }) => bids[3] !== null)).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(again.logged).toEqual([]);
  });
});

describe('one who sits out', () => {
  test('plays the round out, keeps the points, and comes back to the same column and chair', async () => {
    const game = await begun({ names: [...NAMES, 'Siv'] });
    const [kari, ola] = game.players as [Visitor, Visitor];
    expect(kari.ask(sitOut(ola))).toBe('not-allowed');
    ola.send(sitOut(ola));
    const events = game.record.events.length;
    ola.send(sitOut(ola));
    expect(game.record.events).toHaveLength(events);
    game.letIn('Liv', { seat: 0 });
    await game.playTo('bidding', 2);
    const total = ola.snapshot.game!.totals[1];
    expect([game.round.seating, ola.snapshot.prompt]).toEqual([[4, 0, 2, 3], null]);
    ola.send(sitOut(ola, false));
    await game.playTo('bidding', 3);
    expect([game.round.seating, ola.snapshot.game!.totals[1]]).toEqual([[4, 0, 1, 2, 3], total]);
  });

  test('cannot leave one player alone', async () => {
    const game = await begun({ names: ['Kari', 'Ola'] });
    expect(game.host.ask(sitOut(game.players[0]!))).toBe('too-few-players');
  });

  test('is sent no hidden card, in a forehead round either, and nor is a latecomer', async () => {
    const game = await begun({ rules: { hands: [2, 1, 1, 2], forehead: true } });
    game.host.send(sitOut(game.players[1]!));
    await game.playTo('bidding', 2);
    game.letIn('Liv', { seat: 1 });
    await game.playTo('finished');
    expect(game.players[3]!.texts.join()).toMatch(/"foreheads":\["/);
    for (const [seat, { texts }] of game.players.entries())
      expect(leaksIn(texts, seat, [game.record as CardsRecord])).toEqual([]);
  });
});

test('a dealer who asks to sit out and thinks again still deals, in a new deal and in the next round', async () => {
  const game = await begun();
  const [kari, , per] = game.players as [Visitor, Visitor, Visitor];
  for (const on of [true, false]) per.send(sitOut(per, on));
  game.host.send({ type: 'redeal' });
  expect(game.round.dealer).toBe(2);
  await game.playTo('round');
  for (const on of [true, false]) kari.send(sitOut(kari, on));
  await game.playTo('bidding', 2);
  expect([game.round.dealer, (game.record as CardsRecord).game.round!.dealer]).toEqual([0, 0]);
});
