import { describe, expect, test } from 'vitest';
import { StagedGame, type Staging } from '../../testing/stage';
import { TestTable, type Visitor } from '../../testing/table';
import { STANDARD_RULES } from '../engine';
import { checkHeader, sheetOfRecord, startRecord, stepRecord, type CardsRecord } from '../record';
import { accepted, settledGame } from '../record/settled';
import { leaksIn } from '../record/test-leaks';
import { finishedRounds } from '../review/rounds';

const NAMES = ['Kari', 'Ola', 'Per', 'Siv'];
const sitOut = ({ id }: Visitor, on = true) => ({ type: 'sit-out', player: id, on }) as const;
const namesAt = ({ host }: TestTable) => host.snapshot.players.map(({ name }) => name);
const order = ({ players }: StagedGame, ...columns: number[]) =>
  ({ type: 'reorder', players: columns.map((column) => players[column]!.id) }) as const;

async function begun(staging: Partial<Staging> = {}) {
  const game = new StagedGame({ names: NAMES, rules: { hands: [2, 1, 2] }, ...staging });
  await game.playTo('lead');
  return { game, kari: game.players[0]!, ola: game.players[1]! };
}

/** The sheet of the game as another host would read it from an export. */
function exportedSheet({ record }: StagedGame) {
  const { header, events } = settledGame(record, '');
  expect(checkHeader(header)).toBeNull();
  return sheetOfRecord(
    events.reduce((each, event) => accepted(stepRecord(each, event)), startRecord(header)),
  );
}

describe('changing chairs', () => {
  test('counts from the next deal, keeps each column, and goes on to the next game', async () => {
    const { game, kari } = await begun();
    expect(kari.ask(order(game, 2, 0, 3, 1))).toBe('not-allowed');
    game.host.send(order(game, 2, 0, 3, 1));
    expect(game.round.seating).toEqual([0, 1, 2, 3]);
    await game.playTo('lead', 2);
    expect(kari.snapshot.game!.round).toMatchObject({ seating: [2, 0, 3, 1], dealer: 0, turn: 3 });
    await game.playTo('finished');
    expect(finishedRounds(game.record).map(({ seating }) => seating.join(''))).toEqual([
      '0123',
      '2031',
      '2031',
    ]);
    expect(exportedSheet(game)).toEqual(sheetOfRecord(game.record));
    for (const [seat, { texts }] of game.players.entries())
      expect(leaksIn(texts, seat, [game.record as CardsRecord])).toEqual([]);
    game.host.send({ type: 'rematch' });
    expect(namesAt(game)).toEqual(['Per', 'Kari', 'Siv', 'Ola']);
  });

  test('must name everyone who plays, once, and brings back nobody who sits out', async () => {
    const { game, ola } = await begun();
    const refusals = [order(game, 0, 1, 2), order(game, 0, 1, 2, 3, 3)].map((each) => game.host.ask(each));
    expect(refusals).toEqual(['no-such-player', 'no-such-player']);
    ola.send(sitOut(ola));
    game.host.send(order(game, 3, 2, 1, 0));
    expect(ola.snapshot.game!.seating).toEqual([3, 2, 0]);
    game.host.send(order(game, 0, 3, 2));
    ola.send(sitOut(ola, false));
    expect(ola.snapshot.game!.seating).toEqual([0, 1, 3, 2]);
    await game.playTo('bidding', 3);
    expect(game.host.ask(order(game, 0, 1, 2, 3))).toBe('no-deals-left');
  });
});

test.each([0, 15])(
  'a latecomer who was given %i points can get others, from where they came in',
  async (points) => {
    const { game, kari } = await begun();
    const { id } = game.letIn('Liv', { points });
    await game.playTo('bidding', 3);
    const before = sheetOfRecord(game.record);
    const mend = { type: 'set-starting-points', player: id, points: -4 } as const;
    expect([kari.ask(mend), game.host.ask({ ...mend, player: kari.id })]).toEqual([
      'not-allowed',
      'no-such-player',
    ]);
    game.host.send(mend);
    const after = sheetOfRecord(game.record);
    expect(after.totals).toEqual(
      before.totals.map((total, column) => (column === 4 ? total - points - 4 : total)),
    );
    expect(after.rows[1]!.cells[4]!.total).toBe(after.totals[4]);
    expect(exportedSheet(game)).toEqual(after);
    await game.playTo('finished');
    expect(game.host.ask({ ...mend, points: 9 })).toBe('game-over');
  },
);

describe('someone who sits out when the game ends', () => {
  async function ended() {
    const { game, kari, ola } = await begun();
    game.host.send({ type: 'give-controls', player: ola.id });
    ola.send(sitOut(ola));
    game.host.send({ type: 'end-game' });
    return { game, kari, ola };
  }

  test('keeps the chair and the controls in the next game, also through a restart, and can join in', async () => {
    const { game, ola } = await ended();
    ola.send({ type: 'rematch' });
    expect(namesAt(game)).toEqual(NAMES);
    game.table.close();
    const again = new TestTable(game.store).visit({ token: ola.token });
    expect(again.snapshot).toMatchObject({
      you: { player: 1, manages: true },
      players: { 1: { sitsOut: true } },
      game: { startedWith: 3, seating: [0, 2, 3] },
    });
    again.send(sitOut(again, false));
    expect(again.snapshot.game!.seating).toEqual([0, 1, 2, 3]);
  });

  test('can say at the result that they are back, and another can bow out, without changing it', async () => {
    const { game, kari, ola } = await ended();
    const { events } = game.record;
    ola.send(sitOut(ola, false));
    kari.send(sitOut(kari));
    expect(game.record.events).toEqual(events);
    expect(ola.snapshot.seats!.map(({ sitsOut }) => sitsOut ?? false)).toEqual([true, false, false, false]);
    ola.send(sitOut(ola));
    expect(game.host.ask(sitOut(game.players[2]!))).toBe('too-few-players');
    ola.send(sitOut(ola, false));
    ola.send({ type: 'rematch' });
    expect(ola.snapshot.game!.seating).toEqual([1, 2, 3]);
  });

  test('has a seat in the lobby', async () => {
    const { game, ola } = await ended();
    game.host.send({ type: 'to-lobby' });
    expect([namesAt(game), ola.snapshot.you.player]).toEqual([NAMES, 1]);
  });

  test('stays also where eight others play', async () => {
    const { game, ola } = await begun({ names: [...'ABCDEFGH'] });
    ola.send(sitOut(ola));
    game.letIn('I');
    game.host.send({ type: 'end-game' });
    expect(ola.ask(sitOut(ola, false))).toBe('too-many-players');
    game.host.send({ type: 'rematch' });
    expect([namesAt(game).join(''), ola.snapshot.game!.seating.length]).toEqual(['ABCDEFGHI', 8]);
  });
});

test('someone who sat out from the start is last, even when everyone else has minus points', async () => {
  const scoring = { ...STANDARD_RULES.scoring, miss: 'per-trick-off', penalty: 5 } as const;
  const game = new StagedGame({ names: NAMES.slice(0, 3), rules: { hands: [9], scoring }, bids: [0, 9, 9] });
  game.host.send({ type: 'start', sitOut: [game.players[0]!.id] });
  await game.playTo('finished');
  const { totals, places } = sheetOfRecord(game.record);
  expect([totals.map(Math.sign), places[0]]).toEqual([[0, -1, -1], 3]);
  expect(exportedSheet(game)).toEqual(sheetOfRecord(game.record));
});
