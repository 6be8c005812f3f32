import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import {
  applyPad,
  at,
  canMarkMisses,
  impliedTricks,
  padChoiceFor,
  padObstacle,
  padViewFor,
  previewPad,
  range,
  startPad,
  sum,
  SUITS,
  viewFor,
} from './index';
import type { Pad, PadAction, RandomBelow, RoundResult, ScorerAction } from './index';
import { refusalOf, written } from './test-pad-kit';
import { anySetup, seededBelow, pick, randomGame, SEED, type Setup } from './test-kit';

function blankPad({ rules, players }: Setup, dealer = 0): Pad {
  return startPad(rules, range(players).map(String), dealer);
}

/** As a scorer would: the bids as they were first shown, then the forced change, then the tricks. */
function entriesFor({ trump, bids, tricks, changed }: RoundResult, round: number): ScorerAction[] {
  const bid = (player: number, value: number | null) => ({ type: 'bid', round, player, bid: value }) as const;
  return [
    { type: 'trump', round, trump },
    ...bids.map((value, player) => bid(player, changed?.player === player ? changed.from : value)),
    ...(changed ? [bid(changed.player, at(bids, changed.player))] : []),
    ...tricks.map((value, player) => ({ type: 'tricks', round, player, tricks: value }) as const),
    { type: 'score', round },
  ];
}

test("entering a dealt game's bids and tricks gives the same sheet", () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const { game } = [...randomGame(setup)].at(-1)!;
      const pad = written(blankPad(setup, game.firstDealer), ...game.results.flatMap(entriesFor));
      const { results, totals, places, finished } = viewFor(game, null);
      expect(padViewFor(pad, null)).toMatchObject({ results, totals, places, finished });
    }),
    { seed: SEED, numRuns: caseCount(40, 150) },
  );
});

/** Anything that might be sent, leaning to what moves the game on. */
function anyAction(pad: Pad, below: RandomBelow): PadAction {
  const { round: open, seating } = padViewFor(pad, null);
  const round = below(8) === 0 ? below(pad.results.length + 1) : pad.results.length;
  const player = below(pad.names.length);
  const count = below(3);
  const silent = seating.find((each) => !open?.hasBid[each]) ?? player;
  const blank = open?.proposed ?? {
    player: seating.find((each) => open?.tricks[each] === null) ?? player,
    tricks: 0,
  };
  const onwards: PadAction[] = [
    { type: 'bid', round, player: silent, bid: count },
    { type: 'seal', player: silent, bid: count },
    { type: 'tricks', round, ...blank },
    { type: 'trump', round, trump: pick(SUITS, below) },
    { type: 'reveal' },
    { type: 'overrule', round },
    { type: 'score', round },
  ];
  const aside: PadAction[] = [
    { type: 'undo' },
    { type: 'undo', restoreSealed: true },
    { type: 'count', round },
    { type: 'bid', round, player, bid: pick([null, count], below) },
    { type: 'tricks', round, player, tricks: pick([null, count], below) },
    { type: 'dealer', round, player },
    { type: 'cards', round: round + below(2), cards: count + 1 },
    { type: 'skip-round', round: round + below(2) },
    { type: 'add-round', round: round + below(2), cards: count + 1 },
    {
      type: 'bids',
      round,
      bids: pad.names.map((_, each) => (each === player ? null : pick([null, count], below))),
    },
    { type: 'adjust', player, points: count - 1, note: '' },
    { type: 'warn', player },
    { type: 'edit-adjustment', index: below(3), player, points: count, note: 'Edited' },
    { type: 'remove-adjustment', index: below(3) },
    { type: 'miss', round, player, missed: count > 0 },
    { type: 'miss', round, player, missed: true },
    { type: 'score', round, othersHit: true },
    { type: 'arrive', name: 'Late', seat: player, points: count },
    {
      type: 'reseat',
      seating: range(pad.names.length)
        .filter((each) => each !== player)
        .reverse(),
    },
  ];
  return pick(below(6) === 0 ? aside : onwards, below);
}

/** With up to three decks, and half of them under rules that let the scorer mark misses. */
const anyPadSetup = fc
  .tuple(anySetup, fc.integer({ min: 1, max: 3 }), fc.boolean())
  .map(([setup, decks, canMark]): Setup => {
    const rules = { ...setup.rules, decks };
    const scoring = { ...rules.scoring, miss: 'nothing' } as const;
    return { ...setup, rules: canMark ? { ...rules, scoring, nextDealer: 'clockwise' } : rules };
  });

function forEachStep(
  check: (before: Pad, action: PadAction, after: Pad) => void,
  numRuns = caseCount(20, 60),
): void {
  let scored = 0;
  fc.assert(
    fc.property(anyPadSetup, (setup) => {
      const below = seededBelow(setup.seed);
      let pad = blankPad(setup);
      for (let step = 0; step < 300; step++) {
        const action = anyAction(pad, below);
        const outcome = applyPad(pad, action);
        if (!outcome.ok) continue;
        check(pad, action, outcome.state);
        pad = outcome.state;
      }
      scored += pad.results.length;
    }),
    { seed: SEED, numRuns },
  );
  expect(scored).toBeGreaterThan(numRuns);
}

test('whatever is sent, the pad stays whole', () => {
  let unknown = 0;
  forEachStep((_, action, { rules, round, results, names, seating }) => {
    if (action.type === 'score') {
      const { cards, tricks, marked = [] } = results.at(-1)!;
      if (marked.length > 1) unknown++;
      else expect(sum(tricks)).toBe(cards);
      expect(sum(tricks)).toBeLessThanOrEqual(cards);
    }
    const lists = [...results, ...(round ? [round] : [])].flatMap(({ bids, tricks }) => [bids, tricks]);
    expect(lists.every((list) => list.length === names.length)).toBe(true);
    if (!round) return;
    expect(seating).toContain(round.dealer);
    expect(Math.max(...[...round.bids, ...round.tricks].map(Number))).toBeLessThanOrEqual(round.cards);
    expect(round.cards * seating.length).toBeLessThanOrEqual(52 * rules.decks);
    const sealers = range(names.length).filter((player) => round.sealed[player] !== null);
    expect(sealers.every((player) => seating.includes(player) && round.bids[player] === null)).toBe(true);
    // Otherwise the table would wait for ever, for a bid or for a reveal.
    const allAreIn = seating.every((player) => round.bids[player] !== null || sealers.includes(player));
    if (allAreIn || sealers.length === 0) expect(round.counting).toBe(sealers.length > 0);
  }, 60);
  expect(unknown).toBeGreaterThan(0);
});

test("another player's sealed bid changes nothing that a viewer is sent", () => {
  forEachStep((_, __, pad) => {
    const { round } = pad;
    if (!round?.sealed.some((bid) => bid !== null)) return;
    for (const viewer of [null, ...pad.seating]) {
      const sealed = round.sealed.map((bid, player) =>
        bid === null || player === viewer ? bid : (bid + 1) % (round.cards + 1),
      );
      const sent = (state: Pad) =>
        JSON.stringify([padViewFor(state, viewer), viewer !== null && padChoiceFor(state, viewer)]);
      expect(sent({ ...pad, round: { ...round, sealed } })).toBe(sent(pad));
    }
  });
});

test('an undo right after an entry leaves the round as it was, sealed bids and all', () => {
  let restored = 0;
  forEachStep((before, action, after) => {
    if (after.previous !== before || action.type === 'reveal' || !before.round) return;
    const { round } = written(after, { type: 'undo', restoreSealed: true });
    // A count that the scorer had started early is stopped.
    expect({ ...round, counting: false }).toEqual({ ...before.round, counting: false });
    if (before.round.sealed.some((bid, player) => bid !== after.round?.sealed[player])) restored++;
  });
  expect(restored).toBeGreaterThan(20);
});

test('the obstacle that the screen names is the one that the host would refuse for', () => {
  forEachStep((_, __, pad) => {
    const view = padViewFor(pad, null);
    if (!view.round) return;
    const round = view.round.index;
    const implied = impliedTricks(view.round, view.seating);
    const filled = written(pad, ...implied.map((each) => ({ type: 'tricks', round, ...each }) as const));
    expect(padObstacle(view, view.round)?.refusal ?? null).toBe(refusalOf(filled, { type: 'score', round }));
    if (!canMarkMisses(pad.rules)) return;
    expect(padObstacle(view, view.round, true)?.refusal ?? null).toBe(
      refusalOf(pad, { type: 'score', round, othersHit: true }),
    );
  });
});

test("the scorer's preview of an entry is what the host then shows", () => {
  forEachStep((before, action, after) => {
    // Undo needs the pad's past, and new seats the hands before they were capped.
    if (action.type === 'seal' || action.type === 'undo' || action.type === 'reseat') return;
    if (action.type === 'reveal' || action.type === 'end' || action.type === 'arrive') return;
    // No view tells of bids that are sealed for a later round.
    if (action.type === 'score' && before.laterSeals) return;
    expect(previewPad(padViewFor(before, 0), 0, [action])).toEqual(padViewFor(after, 0));
  });
});
