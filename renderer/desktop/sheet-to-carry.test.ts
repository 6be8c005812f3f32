import fc from 'fast-check';
import { expect, test } from 'vitest';
import { padViewFor, range, STANDARD_RULES, viewFor } from '../../shared/engine';
import { newPad, withRound, written } from '../../shared/engine/test-pad-kit';
import { anySetup, randomGame, SEED } from '../../shared/engine/test-kit';
import type { Snapshot } from '../../shared/protocol';
import { checkHeader, FORMAT, FORMAT_VERSION, sheetOf, startRecord } from '../../shared/record';
import { sheetToCarry } from './sheet-to-carry';

function snapshotOf(views: Partial<Pick<Snapshot, 'game' | 'pad'>>, count: number) {
  const players = range(count).map((player) => ({ name: `P${player}`, kind: 'human', level: null }));
  return { game: null, pad: null, plan: [], ...views, players } as unknown as Snapshot;
}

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
    fc.property(anySetup, (setup) => {
      let snapshot;
      for (const { action, game } of randomGame(setup)) {
        const view = viewFor(game, 0);
        snapshot = snapshotOf({ game: view }, setup.players);
        if (action.type !== 'deal') continue;
        if (game.results.length === 0) expect(sheetToCarry(snapshot)).toBeNull();
        else {
          const { dealer, record } = continued(snapshot);
          expect([dealer, sheetOf(record).totals]).toEqual([view.round!.dealer, view.totals]);
        }
      }
      expect(sheetToCarry(snapshot!)).toBeNull();
    }),
    { seed: SEED, numRuns: 15 },
  );
});

test('a score pad is carried over with its adjustments, its latecomer and its seating', () => {
  const pad = written(
    withRound(newPad(2, STANDARD_RULES), [0, 0], [0, 1]),
    { type: 'adjust', player: 1, points: -5, note: 'Peeked' },
    { type: 'arrive', name: 'P2', seat: 1, points: 7 },
  );
  const { record } = continued(snapshotOf({ pad: padViewFor(pad, null) }, 3));
  expect(sheetOf(record).totals).toEqual([10, -5, 7]);
  expect(record).toMatchObject({ pad: { seating: [0, 2, 1], round: { dealer: pad.round!.dealer } } });
});
