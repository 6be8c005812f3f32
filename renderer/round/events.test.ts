import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyPad, padViewFor, STANDARD_RULES, startPad, type PadAction } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { cuesOf, isAudible } from './cues';
import { eventsBetween, isRedeal } from './events';
import { lobbySnapshot, stageGame, withAway } from '../presentation/testing/staged-game';

const names = ['Kari', 'Ola'];
const steps = (snapshots: Snapshot[]) =>
  snapshots.slice(1).map((after, index) => eventsBetween(snapshots[index], after));
const types = (snapshots: Snapshot[]) =>
  steps(snapshots).map((events) => events.map(({ type }) => type).join(' '));
const oneCard = { names, rules: { peak: 1, ladder: 'up' }, hands: ['AS', '2S'] } as const;

describe('with dealt cards', () => {
  test('a round with a forced change is told step by step', () => {
    expect(types(stageGame({ ...oneCard, bids: [1, 0] }))).toEqual([
      'deal turn',
      'sealed',
      'sealed count',
      'reveal must-change',
      'turn',
      'changed turn',
      'card',
      'card trick',
      'sweep round',
      'finished',
    ]);
  });

  test('bids in turn come one by one, and the sum after the last', () => {
    const rules = { ...oneCard.rules, bidding: 'in-turn', hook: 'dealer' } as const;
    const [, first, second] = steps(stageGame({ ...oneCard, rules, bids: [1, 1], viewer: null }));
    expect(first).toEqual([{ type: 'bid', player: 0, bid: 1 }]);
    expect(second).toEqual([{ type: 'bid', player: 1, bid: 1 }, { type: 'reveal' }]);
  });

  test('a first snapshot, a repeated one and one from another table bring nothing', () => {
    for (const snapshot of stageGame({ names, rounds: 2 })) {
      expect(eventsBetween(null, snapshot)).toEqual([]);
      expect(eventsBetween(snapshot, structuredClone(snapshot))).toEqual([]);
      expect(
        eventsBetween({ ...snapshot, table: { ...snapshot.table, id: 'other' }, players: [] }, snapshot),
      ).toEqual([]);
    }
  });

  test('only new cards for the same round of the same game are a redeal', () => {
    const staged = stageGame({ names: ['Kari', 'Ola', 'Per'], rounds: 2 });
    expect(staged.slice(1).some((after, index) => isRedeal(staged[index]!, after))).toBe(false);
    const dealt = staged[1]!;
    const again = { ...dealt, game: { ...dealt.game!, round: { ...dealt.game!.round!, deal: 2 } } };
    expect(isRedeal(dealt, again)).toBe(true);
    expect(isRedeal(dealt, { ...again, table: { ...again.table, gameId: 'another-game' } })).toBe(false);
  });

  test('a rematch is a new deal, and scores nothing', () => {
    const [, dealt] = stageGame({ ...oneCard, seed: 2 });
    expect(types([stageGame(oneCard).at(-1)!, dealt!])).toEqual(['deal turn']);
  });

  test('your turn is told again when a pause ends', () => {
    const dealt = stageGame(oneCard)[1]!;
    const paused: Snapshot = { ...dealt, table: { ...dealt.table, paused: 'host' }, prompt: null };
    expect(types([dealt, paused, dealt])).toEqual(['paused', 'resumed turn']);
  });

  test('each card, trick and score is told once, whichever snapshots of a round are missed', () => {
    const game = fc.record({
      seed: fc.nat(),
      players: fc.integer({ min: 2, max: 8 }),
      forehead: fc.boolean(),
    });
    fc.assert(
      fc.property(game, fc.infiniteStream(fc.boolean()), ({ seed, players, forehead }, arrives) => {
        const all = stageGame({
          names: [...'ABCDEFGH'].slice(0, players),
          rules: { peak: 3, forehead },
          seed,
        });
        const some = all.filter(
          ({ hold, table }) => hold === 'round' || table.stage !== 'playing' || arrives.next().value,
        );
        const told = (snapshots: Snapshot[]) =>
          steps(snapshots)
            .flat()
            .filter(({ type }) =>
              ['deal', 'reveal', 'changed', 'card', 'trick', 'sweep', 'round', 'finished'].includes(type),
            );
        expect(told(some)).toEqual(told(all));
        expect(told(all).filter(({ type }) => type === 'card')).toHaveLength(12 * players);
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

test('players who come, drop out, return and leave are told; a new seat order is not', () => {
  const [alone, both] = [lobbySnapshot(['Kari'], 0), lobbySnapshot(names, 0)];
  const reordered = { ...both, players: [...both.players].reverse() };
  expect(types([alone, both, withAway(both, 1), both, reordered, alone])).toEqual([
    'joined',
    'away',
    'back',
    '',
    'left',
  ]);
});

describe('on the score pad', () => {
  function padTypes(...actions: PadAction[]) {
    const lobby = lobbySnapshot(names, null);
    const pads = [startPad(STANDARD_RULES, names, 1)];
    for (const action of actions) {
      const outcome = applyPad(pads.at(-1)!, action);
      if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(action)}`);
      pads.push(outcome.state);
    }
    return types([lobby, ...pads.map((pad) => ({ ...lobby, pad: padViewFor(pad, null) }))]);
  }

  test('sealed bids are counted and revealed', () => {
    expect(
      padTypes({ type: 'seal', player: 0, bid: 1 }, { type: 'seal', player: 1, bid: 0 }, { type: 'reveal' }),
    ).toEqual(['deal', 'sealed', 'sealed count', 'reveal must-change']);
  });

  test('a round is scored before the next is dealt', () => {
    const told = padTypes(
      { type: 'bid', round: 0, player: 0, bid: 1 },
      { type: 'bid', round: 0, player: 1, bid: 1 },
      { type: 'tricks', round: 0, player: 0, tricks: 1 },
      { type: 'tricks', round: 0, player: 1, tricks: 0 },
      { type: 'score', round: 0 },
    );
    expect(told).toEqual(['deal', 'bid', 'reveal', '', '', 'round deal']);
  });
});

describe('sound', () => {
  test('a hand hears its own hit or miss, and the display any hit', () => {
    const scored = steps(stageGame({ ...oneCard, bids: [1, 1] }))
      .flat()
      .filter(({ type }) => type === 'round');
    expect([0, 1, null].map((you) => cuesOf(scored, you))).toEqual([['hit'], ['miss'], ['hit']]);
  });

  test.each([
    ['card', null, true, true],
    ['card', null, false, false],
    ['turn', null, false, true],
    ['card', true, false, true],
    ['turn', false, false, false],
    ['card', false, true, false],
  ] as const)(
    '%s with the choice %s, on a display: %s, is heard: %s',
    (cue, preference, isDisplay, heard) => {
      expect(isAudible(cue, preference, isDisplay)).toBe(heard);
    },
  );
});
