import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import type { ScorerAction } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { cuesOf, isAudible, playsAlone } from './cues';
import { eventsBetween, isRedeal } from './events';
import { snapshotsSeen, StagedGame } from '../../testing/stage';

const names = ['Kari', 'Ola'];
const steps = (snapshots: Snapshot[]) =>
  snapshots.slice(1).map((after, index) => eventsBetween(snapshots[index], after));
const types = (snapshots: Snapshot[]) =>
  steps(snapshots).map((events) => events.map(({ type }) => type).join(' '));
/** What the first seat sees from now on, as it comes. */
function following({ players: [kari] }: StagedGame) {
  const seen = [kari!.snapshot];
  kari!.watch((snapshot) => seen.push(snapshot));
  return seen;
}
const oneCard = { names, rules: { peak: 1, ladder: 'up' }, hands: ['AS', '2S'] } as const;

describe('with dealt cards', () => {
  test('a round with a forced change is told step by step', () => {
    expect(types(snapshotsSeen({ ...oneCard, bids: [1, 0] }))).toEqual([
      'deal turn',
      'sealed',
      'sealed count',
      'reveal must-change',
      'turn',
      'changed turn',
      'card',
      'card trick bust',
      'sweep round',
      'finished',
    ]);
  });

  test('bids in turn come one by one, and the sum after the last', () => {
    const rules = { ...oneCard.rules, bidding: 'in-turn', hook: 'dealer' } as const;
    const [, first, second] = steps(snapshotsSeen({ ...oneCard, rules, bids: [1, 1], viewer: null }));
    expect(first).toEqual([{ type: 'bid', player: 0, bid: 1 }]);
    expect(second).toEqual([{ type: 'bid', player: 1, bid: 1 }, { type: 'reveal' }]);
  });

  test('a first snapshot, a repeated one and one from another table bring nothing', () => {
    for (const snapshot of snapshotsSeen({ names, rounds: 2 })) {
      expect(eventsBetween(null, snapshot)).toEqual([]);
      expect(eventsBetween(snapshot, structuredClone(snapshot))).toEqual([]);
      expect(
        eventsBetween({ ...snapshot, table: { ...snapshot.table, id: 'other' }, players: [] }, snapshot),
      ).toEqual([]);
    }
  });

  test('only new cards for the same round of the same game are a redeal', async () => {
    const staged = snapshotsSeen({ names: ['Kari', 'Ola', 'Per'], rounds: 2 });
    expect(staged.slice(1).some((after, index) => isRedeal(staged[index]!, after))).toBe(false);
    const game = new StagedGame({ names });
    await game.playTo('bidding');
    const dealt = game.seenBy(0);
    game.host.send({ type: 'redeal' });
    expect(isRedeal(dealt, game.seenBy(0))).toBe(true);
    for (const type of ['end-game', 'rematch', 'redeal'] as const) game.host.send({ type });
    expect(isRedeal(dealt, game.seenBy(0))).toBe(false);
  });

  test('a rematch is a new deal, and scores nothing', async () => {
    const game = new StagedGame(oneCard);
    await game.playTo('finished');
    const seen = following(game);
    game.host.send({ type: 'rematch' });
    expect(types(seen)).toEqual(['deal turn']);
  });

  test('your turn is told again when a pause ends', async () => {
    const game = new StagedGame(oneCard);
    await game.playTo('bidding');
    const seen = following(game);
    for (const paused of [true, false]) game.host.send({ type: 'pause', paused });
    expect(types(seen)).toEqual(['paused', 'resumed turn']);
  });

  test('each card, trick and score is told once, whichever snapshots of a round are missed', () => {
    const game = fc.record({
      seed: fc.nat(),
      players: fc.integer({ min: 2, max: 8 }),
      forehead: fc.boolean(),
    });
    fc.assert(
      fc.property(game, fc.infiniteStream(fc.boolean()), ({ seed, players, forehead }, arrives) => {
        const all = snapshotsSeen({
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
      { seed: 4, numRuns: caseCount(2, 8) },
    );
  });
});

test('players who come, drop out, return and leave are told; a new seat order is not', async () => {
  const game = new StagedGame({ names: ['Kari'] });
  const seen = following(game);
  const [ola] = game.seat('Ola');
  await ola.drop();
  const back = game.visit({ token: ola.token });
  game.host.send({ type: 'reorder', players: [back.id, game.players[0]!.id] });
  back.send({ type: 'leave' });
  expect(types(seen)).toEqual(['joined', 'away', 'back', '', 'left']);
});

describe('on the score pad', () => {
  function startedPad() {
    const game = new StagedGame({ names, mode: 'pad' });
    const seen = [game.host.snapshot];
    const note = () => seen.push(game.host.snapshot);
    game.step();
    note();
    return { game, seen, note };
  }

  function padTypes(...actions: ScorerAction[]) {
    const { game, seen, note } = startedPad();
    for (const action of actions) {
      game.host.send({ type: 'pad', action });
      note();
    }
    return types(seen);
  }

  test('sealed bids are counted and revealed', () => {
    const { game, seen, note } = startedPad();
    game.bids = [1, 0];
    while (game.host.snapshot.hold !== 'reveal') {
      game.step();
      note();
    }
    expect(types(seen)).toEqual(['deal', 'sealed', 'sealed count', 'reveal must-change']);
  });

  test('a round is scored before the next is dealt', () => {
    const told = padTypes(
      { type: 'bid', round: 0, player: 0, bid: 1 },
      { type: 'bid', round: 0, player: 1, bid: 1 },
      { type: 'tricks', round: 0, player: 0, tricks: 1 },
      { type: 'tricks', round: 0, player: 1, tricks: 0 },
      { type: 'score', round: 0 },
    );
    expect(told).toEqual(['deal', 'bid', 'reveal', 'bust', '', 'round deal']);
  });
});

describe('sound', () => {
  test('a bust sounds once, with the trick that did it', () => {
    const hands = ['AS KS QS', '2S 3S 4S'];
    const seen = snapshotsSeen({
      ...oneCard,
      rules: { ladder: 'down', peak: 3 },
      hands,
      bids: [1, 0],
      rounds: 1,
    });
    const heard = steps(seen).flatMap((events, step) =>
      cuesOf(events, null).includes('bust')
        ? [[seen[step + 1]!.hold, seen[step + 1]!.game!.round!.taken]]
        : [],
    );
    expect(heard).toEqual([['trick', [2, 0]]]);
  });

  test('someone alone among bots makes the table’s sounds, unless a display does', () => {
    const seen = snapshotsSeen(oneCard).at(-1)!;
    const players = seen.players.map((each, seat) => (seat > 0 ? { ...each, kind: 'bot' as const } : each));
    const table = { ...seen.table, hasDisplay: false };
    const cases = [{ players, table }, { players }, { table }];
    expect(cases.map((changes) => playsAlone({ ...seen, ...changes }))).toEqual([true, false, false]);
  });

  test('a hand hears its own hit or miss, and the display any hit', () => {
    const scored = steps(snapshotsSeen({ ...oneCard, bids: [1, 1] }))
      .flat()
      .filter(({ type }) => type === 'round');
    expect([0, 1, null].map((you) => cuesOf(scored, you))).toEqual([['hit'], ['miss'], ['hit']]);
  });

  test('one who sits the round out has missed nothing, and hears what the room does', () => {
    const scored = steps(snapshotsSeen({ ...oneCard, bids: [1, 1] }))
      .flat()
      .flatMap((event) => (event.type === 'round' ? event : []))
      .map(({ result, ...event }) => ({
        ...event,
        result: { ...result, bids: [...result.bids, null], tricks: [...result.tricks, null] },
      }));
    expect(cuesOf(scored, 2)).toEqual(['hit']);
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
