import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import { completeRules } from '../../shared/engine';
import { anySetup, SEED } from '../../shared/engine/test-kit';
import type { Snapshot } from '../../shared/protocol';
import { checkHeader, FORMAT, FORMAT_VERSION, sheetOfRecord, startRecord } from '../../shared/record';
import { snapshotsSeen, StagedGame } from '../../testing/stage';
import { TestTable } from '../../testing/table';
import { sheetToCarry } from './last-sheet';

function continued(snapshot: Snapshot) {
  const { mode, rules, players, dealer, sheet } = sheetToCarry(snapshot)!.request;
  const file = {
    format: FORMAT,
    version: FORMAT_VERSION,
    id: 'continued',
    startedAt: '',
    title: '',
  } as const;
  const header = { ...file, mode, rules, players, dealer, carried: sheet };
  expect(checkHeader(header)).toBeNull();
  return { dealer, record: startRecord(header) };
}

test('any dealt game can be carried over from any deal but the first, with its totals and dealer', () => {
  fc.assert(
    fc.property(anySetup, ({ rules, players, seed }) => {
      const seen = snapshotsSeen({ names: [...'ABCDEFGH'].slice(0, players), rules, seed });
      const deals = seen.filter(({ game }, step) => game?.round?.deal !== seen[step - 1]?.game?.round?.deal);
      expect([sheetToCarry(deals[0]!), sheetToCarry(seen.at(-1)!)]).toEqual([null, null]);
      for (const snapshot of deals.slice(1)) {
        const { dealer, record } = continued(snapshot);
        expect([dealer, sheetOfRecord(record).totals]).toEqual([
          snapshot.game!.round!.dealer,
          snapshot.game!.totals,
        ]);
      }
    }),
    { seed: SEED, numRuns: caseCount(1, 6) },
  );
});

test('a score pad is carried over with its adjustments, its latecomer and its seating', () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], mode: 'pad' });
  game.start();
  for (const action of [
    { type: 'bid', round: 0, player: 0, bid: 0 },
    { type: 'bid', round: 0, player: 1, bid: 0 },
    { type: 'tricks', round: 0, player: 0, tricks: 0 },
    { type: 'tricks', round: 0, player: 1, tricks: 1 },
    { type: 'score', round: 0 },
    { type: 'adjust', player: 1, points: -5, note: 'Peeked' },
    { type: 'arrive', name: 'Per', seat: 1, points: 7 },
  ] as const)
    game.host.send({ type: 'pad', action });
  const pad = game.host.snapshot.pad!;
  const { record } = continued(game.host.snapshot);
  expect(sheetOfRecord(record).totals).toEqual([10, -5, 7]);
  expect(record).toMatchObject({ game: { seating: [0, 2, 1], round: { dealer: pad.round!.dealer } } });
});

test('another host goes on with the rounds as the scorer changed them', () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], mode: 'pad' });
  game.start({ ladder: 'up', peak: 4 });
  for (const action of [
    { type: 'cards', round: 0, cards: 2 },
    { type: 'bids', round: 0, bids: [2, 1] },
    { type: 'miss', round: 0, player: 1, missed: true },
    { type: 'score', round: 0, othersHit: true },
    { type: 'skip-round', round: 1 },
    { type: 'add-round', round: 3, cards: 7, trump: 'S' },
  ] as const)
    game.host.send({ type: 'pad', action });
  const { host } = new TestTable();
  host.send(sheetToCarry(game.host.snapshot)!.request);
  expect(host.snapshot.plan.map(({ cards, trump }) => cards + (trump ?? ''))).toEqual(['2', '3', '4C', '7S']);
});

test('another host goes on with every house rule, under the same name', async () => {
  const rules = completeRules({
    trumpOrder: ['S', null],
    noTrumpUpTo: 0,
    hands: [2, 3, 2, 4],
    nextDealer: 'worst-miss',
    scoring: { miss: 'doubling', penalty: 5, runs: [{ of: 'misses', length: 1, points: -7 }] },
  });
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules });
  game.host.send({ type: 'save-house-rules', name: 'Klubben', rules });
  await game.playTo('bidding', 3);
  const before = game.seenBy(0);
  const { host } = new TestTable();
  host.send(sheetToCarry(before)!.request);
  expect(host.snapshot).toMatchObject({
    table: { rules, rulesName: 'Klubben' },
    plan: before.plan,
    game: { totals: before.game!.totals },
  });
});

test('a dealt game is carried over with its latecomer, its smaller hands and who sits out', async () => {
  const game = new StagedGame({ names: [...'ABCD'], rules: { hands: [1, 13, 13, 1] } });
  await game.playTo('lead');
  game.letIn('Liv', { seat: 1, points: 7 });
  await game.playTo('lead', 3);
  game.host.send({ type: 'sit-out', player: game.players[2]!.id, on: true });
  const { totals, dealer } = game.host.snapshot.game!;
  const other = new TestTable();
  other.host.send(sheetToCarry(game.host.snapshot)!.request);
  expect(other.host.snapshot.game).toMatchObject({
    totals,
    round: { cards: 13, seating: [0, 4, 1, 3], dealer },
  });
  expect(other.host.snapshot.plan.map(({ cards }) => cards)).toEqual([1, 10, 13, 1]);
});
