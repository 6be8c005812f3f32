import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySetup, lateSetup, SEED } from '../engine/test-kit';
import { openRoundsSchema } from '../protocol/review';
import { frameAt, stepFrom, type ReplayPosition } from './replay';
import { finishedRounds } from './rounds';
import { dealtGame, padGame, withEvents } from '../record/test-kit';

test('each frame of a replay shows the table as it was after that card', () => {
  fc.assert(
    fc.property(fc.oneof(anySetup, lateSetup), ({ rules, players, seed, latecomers }) => {
      const start = { rules, names: players, seed, latecomers };
      const record = dealtGame({ ...start, rounds: 3 });
      const rounds = openRoundsSchema.parse(finishedRounds(record));
      let live = dealtGame({ ...start, rounds: 0 });
      for (const event of record.events) {
        live = withEvents(live, event);
        if (event.type !== 'play') continue;
        const { index, hands, trick, finishedTricks, seating } = live.game.round!;
        const frame = frameAt(rounds[index]!, finishedTricks.length * seating.length + trick.length);
        expect(frame.last).toEqual({ seat: event.seat, card: event.card });
        const ofSeated = <Item>(list: readonly Item[]) => seating.map((seat) => list[seat]!);
        expect(ofSeated(frame.seats).map(({ hand }) => hand)).toEqual(ofSeated(hands));
        expect(frame.seats.flatMap(({ onTable }) => onTable ?? []).sort()).toEqual(
          [...(trick.length > 0 ? trick : finishedTricks.at(-1)!.cards)].sort(),
        );
        if (trick.length === 0) expect(frame.ahead).toBe(finishedTricks.at(-1)!.winner);
        const result = live.game.results[index];
        if (result) expect(ofSeated(frame.seats).map(({ taken }) => taken)).toEqual(ofSeated(result.tricks));
      }
    }),
    { seed: SEED, numRuns: 30 },
  );
});

test('stepping goes through every card of every round, and back the same way', () => {
  const rounds = finishedRounds(dealtGame({ names: 2, rounds: 2 }));
  const walk = (from: ReplayPosition | null, step: 1 | -1): string[] =>
    from ? [`${from.round}.${from.cardsPlayed}`, ...walk(stepFrom(rounds, from, step), step)] : [];
  const forwards = walk({ round: 0, cardsPlayed: 0 }, 1);
  expect(forwards.join(' ')).toBe('0.0 0.1 0.2 1.0 1.1 1.2 1.3 1.4');
  expect(walk({ round: 1, cardsPlayed: 4 }, -1)).toEqual(forwards.reverse());
});

test('a round is replayed under the name of whoever had the column then', () => {
  const played = dealtGame({ names: 2, rounds: 2 });
  const secondDeal = played.events.findLastIndex(({ type }) => type === 'deal');
  const record = withEvents(
    dealtGame({ names: 2, rounds: 1 }),
    { type: 'rename', player: 1, name: 'Siv', bot: null, newPerson: true },
    ...played.events.slice(secondDeal),
  );
  const before = played.players[1]!.name;
  expect(finishedRounds(record).map(({ players }) => players[1]!.name)).toEqual([before, 'Siv']);
});

test('rounds without cards, carried over or on the pad, are not replayed', () => {
  const results = dealtGame({ rounds: 2 }).game.results.map((result) => ({ ...result, carried: true }));
  const carried = { results, adjustments: [], seating: [0, 1, 2], startedWith: 3 };
  const record = dealtGame({ carried, dealer: 1, rounds: 3 });
  expect(finishedRounds(record)).toMatchObject([{ index: 2, cards: 3, dealer: 1 }]);
  expect(finishedRounds(padGame(['1 0 0 / 1 0 0']))).toEqual([]);
});
