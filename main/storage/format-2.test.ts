import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/machine/paths';
import { finishedRounds, playedRounds } from '../../shared/review/rounds';
import { settledGame } from '../../shared/record/settled';
import { recordIn, withEvents } from '../../shared/record/test-kit';
import { holderOf, sheetOfRecord, writeRecord, type CardsRecord, type PadRecord } from '../../shared/record';
import { isFinished, MemoryStore, TestTable } from '../../testing/table';
import { holdsEveryMove } from '../../shared/book/copies';
import { gamePath } from './game-files';
import { openSavedTable } from './saved-table';

const FOLDER = fromRoot('fixtures/table-with-take-backs');
const { saved, record: opened, problems } = openSavedTable(FOLDER);
const record = opened as CardsRecord;

test('a table saved with version 2, just after a take-back, opens whole and plays on', async () => {
  const store = new MemoryStore();
  store.saveTable(saved!.table);
  store.saveGame(record);
  const table = new TestTable(store);
  const people = saved!.table.people.flatMap(({ token }) => (token ? table.visit({ token }) : []));
  expect(problems).toEqual([]);
  expect(table.host.snapshot.manage!.withheldWifi).toMatchObject({ name: 'Hytta' });
  expect(people[0]!.snapshot).toMatchObject({
    table: { name: 'Hytta', pace: 'relaxed', hints: false, takeBacks: true, wifi: null },
    players: [
      { name: 'Åse', face: 'moose' },
      { name: 'Bjørn' },
      { name: 'Liv', hints: true },
      { level: 'easy' },
    ],
    manage: { houseRules: [{ name: 'Påske', rules: { forehead: true } }] },
    game: { round: { index: 2, hand: ['6C', '7H'], trick: ['KH', 'TH'] } },
    takenBack: { seat: 0, card: '7H', byManager: true },
  });
  await table.playUntil(people, isFinished);
  expect(table.host.snapshot.game!.results).toHaveLength(4);
});

test('its game, of format 2, is read with nothing lost, and keeps a stand-in’s moves apart', () => {
  const lines = (text: string) =>
    text
      .trim()
      .split('\n')
      .map((line): unknown => JSON.parse(line));
  const [, ...events] = lines(readFileSync(gamePath(FOLDER, record.header.id), 'utf8'));
  expect(record.events).toEqual(events);
  const moves = playedRounds(record).flatMap(({ actions }) => actions);
  expect(moves.filter(({ type }) => type === 'play')).toHaveLength(4 * (4 + 3));
  expect(new Set(moves.flatMap((move) => ('standIn' in move && 'seat' in move ? move.seat : [])))).toEqual(
    new Set([1]),
  );
});

test('copies of it are compared by the cards that stand', () => {
  const exported = recordIn(writeRecord(settledGame(record, { title: '' }))) as CardsRecord;
  const open = record.events.slice(record.events.findLastIndex(({ type }) => type === 'deal'));
  const neverPlayed = withEvents(exported, ...open.slice(0, -2));
  const playedOn = withEvents(exported, ...open.slice(0, -1), { type: 'play', seat: 1, card: '6H' });
  expect([holdsEveryMove(neverPlayed, record), holdsEveryMove(record, neverPlayed)]).toEqual([true, true]);
  expect([holdsEveryMove(exported, record), holdsEveryMove(record, playedOn)]).toEqual([false, false]);
});

test('a dealt game of format 2 keeps its latecomer, its smaller hand and the round that was sat out', () => {
  const text = readFileSync(fromRoot('fixtures/latecomer-game.bondebridge'), 'utf8');
  const late = recordIn(text);
  expect(late.players.map(({ name }) => name)).toEqual(['Åse', 'Bjørn', 'Kari', 'Ola', 'Liv']);
  expect(finishedRounds(late).map(({ cards, dealer, seating }) => [cards, dealer, seating.join('')])).toEqual(
    [
      [2, 3, '0123'],
      [10, 0, '01423'],
      [3, 4, '0423'],
      [1, 2, '01423'],
    ],
  );
  // Liv starts with 10, and hits bids of 1, 0 and 0.
  expect(sheetOfRecord(late).totals).toEqual([41, 10, 44, 23, 10 + 11 + 10 + 10]);
});

test('a pad of format 2 keeps its house rules, warnings and edited adjustments, and invents no tricks', () => {
  const club = recordIn(readFileSync(fromRoot('fixtures/club-pad.jsonl'), 'utf8')) as PadRecord;
  expect(club.header).toMatchObject({ rulesName: 'Klubben', rules: { decks: 2 } });
  expect(club.game.results.map(({ cards, trump, tricks }) => [cards, trump, tricks])).toEqual([
    [14, 'S', [4, 3, 4, 3]],
    [2, null, [1, 1, 0, 0]],
    [3, 'S', [1, null, 0, null]],
  ]);
  // Two hits in a row give 30. Åse has an adjustment of 3, and Bjørn two warnings.
  expect(sheetOfRecord(club).totals).toEqual([14 + 11 + 30 + 3 + 11, 13 - 10, 10 + 10 + 30, 13 + 10 + 30]);
});

test('a table of version 2 with a waiting lobby and past games gives each token one person, who finds all their seats', () => {
  const folder = fromRoot('fixtures/table-with-hand-overs');
  const { table: state } = openSavedTable(folder).saved!;
  const store = new MemoryStore();
  store.saveTable(state);
  for (const { gameId } of state.pastGames)
    store.games.set(gameId, readFileSync(gamePath(folder, gameId), 'utf8'));
  const table = new TestTable(store);
  const phoneOf = (name: string) =>
    table.visit({ token: state.people.find((each) => each.name === name)!.token! });
  const [ase, bjorn, per] = [phoneOf('Åse M'), phoneOf('Bjørn'), phoneOf('Per')];
  const seats = () => [ase, bjorn, per].map(({ snapshot }) => snapshot.you.player);
  const names = () => ase.snapshot.players.map(({ name }) => name);
  expect([names(), seats()]).toEqual([
    ['Åse', 'Bjørn', 'Liv'],
    [0, 1, null],
  ]);
  ase.send({ type: 'to-lobby' });
  expect([names(), seats()]).toEqual([
    ['Åse M', 'Per', 'Blakken', 'Dagros'],
    [0, null, 1],
  ]);
  ase.send({ type: 'resume', game: ase.snapshot.manage!.setAside![0]!.game });
  expect(seats()).toEqual([0, null, 1]);
  expect(ase.snapshot.players).toMatchObject([
    { hints: true },
    {},
    { name: 'Liv', left: true },
    { left: false },
  ]);

  const dealtTo = (round: number) =>
    [0, 1, 2]
      .map((column) => holderOf(table.record.holders, column, round))
      .map(({ name, bot }) => bot ?? name);
  expect([1, 2].map(dealtTo)).toEqual([
    ['Åse M', 'Bjørn', 'Liv'],
    ['Åse M', 'Per', 'normal'],
  ]);
});
