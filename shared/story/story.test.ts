import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import * as engine from '../engine';
import { at, range, sum, viewFor, type Game, type RoundResult, type Rules, type Sheet } from '../engine';
import {
  anySetup,
  seededBelow,
  lateSetup,
  randomGame,
  SEED,
  standardSetup,
  type Setup,
} from '../engine/test-kit';
import { newPad, withPadBids, withRound, withTricks, written } from '../engine/test-pad-kit';
import { contendersOf, stakesOf } from './contenders';
import { factsOf, storyOf, WORDINGS, type Award, type Facts, type Remark, type RemarkKind } from '.';

const factsFor = (game: Game, viewer: number | null = null): Facts =>
  factsOf({ game: viewFor(game, viewer), pad: null, plan: engine.planAsDealt(game), hold: null })!;
const sheetAfter = ({ rules, players, adjustments }: Game, results: readonly RoundResult[]) =>
  engine.buildSheet(rules.scoring, players, results, adjustments);
const padFacts = (pad: engine.Pad): Facts =>
  factsOf({ game: null, pad: engine.padViewFor(pad, null), plan: [...pad.plan], hold: null })!;
const positions = (setup: Setup) => [...randomGame(setup)].map(({ game }) => game);
const forGames = (setups: fc.Arbitrary<Setup>, numRuns: number, check: (games: Game[]) => void) =>
  fc.assert(
    fc.property(setups, (setup) => check(positions(setup))),
    { seed: SEED, numRuns, endOnFailure: true },
  );
const shortSetup = anySetup.filter(({ rules }) => rules.peak !== 'whole-deck' && rules.peak <= 7);
const shortLateSetup = lateSetup.filter(({ rules }) => rules.peak !== 'whole-deck' && rules.peak <= 7);
const atRest = (games: Game[]) => games.filter(({ round }) => round?.trick.length === 0);

/** Every way to share out the tricks. */
function shares(tricks: number, players: number): number[][] {
  if (players === 1) return [[tricks]];
  return range(tricks + 1).flatMap((own) => shares(tricks - own, players - 1).map((rest) => [own, ...rest]));
}

const resultOf = (bids: readonly (number | null)[], tricks: number[]): RoundResult => {
  return { cards: sum(tricks), trump: null, dealer: 0, bids, tricks, changed: null, carried: false };
};

test('every seat and the display have the same facts, whatever is hidden, and after a reload', () => {
  forGames(shortSetup, 12, (games) => {
    for (const game of games.filter((_, index) => index % 5 === 0)) {
      const round = game.round!;
      const otherSecrets: Game = {
        ...game,
        round: {
          ...round,
          hands: round.hands.map((hand) => hand.map(() => 'AS' as const)),
          sealed: round.sealed.map((bid) => (bid === null ? null : round.cards - bid)),
        },
      };
      const facts = factsFor(game);
      for (const seat of range(game.players)) expect(factsFor(otherSecrets, seat)).toEqual(facts);
      expect(storyOf(JSON.parse(JSON.stringify(facts)) as Facts)).toEqual(storyOf(facts));
    }
  });
});

test('a player is bust from the trick after which no ending is a hit, and only then looks beaten', () => {
  forGames(shortSetup, caseCount(8, 20), (games) => {
    for (const game of atRest(games).filter((each) => !engine.isFinished(each))) {
      const { bids, taken, cards, phase } = viewFor(game, null).round!;
      const endings = range(cards - sum(taken) + 1);
      const isOn = phase === 'playing' || phase === 'done';
      const isLost = bids.map((bid, seat) => isOn && endings.every((more) => at(taken, seat) + more !== bid));
      const { bust, moods } = storyOf(factsFor(game));
      expect([bust.map(Boolean), moods.map((mood) => mood === 'beaten')]).toEqual([isLost, isLost]);
    }
  });
});

test('with real cards, the written tricks say who is bust', () => {
  const bid = withPadBids(newPad(3, { ladder: 'down', peak: 5 }), 1, 3, 0);
  const bustAfter = (...tricks: (number | null)[]) => {
    const pad = engine.padViewFor(withTricks(bid, ...tricks), null);
    return storyOf(factsOf({ game: null, pad, plan: [...pad.plan], hold: null })!).bust;
  };
  expect(bustAfter(1)).toEqual([null, null, null]);
  expect(bustAfter(3)).toEqual(['over', 'short', null]);
  expect(bustAfter(1, 2, 2)).toEqual([null, 'short', 'over']);
});

test('a marked miss is bust, and with unknown tricks nobody is said to have taken the most', () => {
  const bid = withPadBids(newPad(3, { peak: 9 }), 3, 4, 4);
  const marked = written(
    bid,
    ...[0, 1, 2].map((player) => ({ type: 'miss', round: 0, player, missed: true }) as const),
  );
  expect(storyOf(padFacts(marked))).toMatchObject({
    bust: ['marked', 'marked', 'marked'],
    moods: ['beaten', 'beaten', 'beaten'],
  });
  const awardsAfter = (pad: engine.Pad) =>
    storyOf(padFacts(written(pad, { type: 'score', round: 0 }, { type: 'end' }))).awards.map(
      ({ kind }) => kind,
    );
  expect(awardsAfter(withTricks(marked, 4, 3, 2))).toContain('tricks');
  expect(awardsAfter(withTricks(marked, 2))).not.toContain('tricks');
});

/** Whether a line is true, worked out from the engine's own game. */
function isTrue({ kind, players, n }: Remark, game: Game): boolean {
  const { bids, taken, cards, finishedTricks, trump, index, seating } = viewFor(game, null).round!;
  const [one = -1, two = -1] = players;
  const [bid, left, trick] = [bids[one]!, cards - sum(taken), finishedTricks.at(-1)];
  const [sheet, before] = [sheetAfter(game, game.results), sheetAfter(game, game.results.slice(0, -1))];
  const row = sheet.rows.at(-1)?.cells ?? [];
  const hits = sheet.rows.map(({ cells }) => (cells[one] ? (cells[one].hit ? 'x' : '-') : '')).join('');
  const leaders = ({ places }: Sheet) =>
    range(game.players)
      .filter((seat) => places[seat] === 1)
      .join();
  const justOver = (seat: number) => trick?.winner === seat && taken[seat] === bids[seat]! + 1;
  const justShort = (seat: number) => trick?.winner !== seat && taken[seat]! + left === bids[seat]! - 1;
  const endings = () =>
    shares(cards, seating.length)
      .map((share) => bids.map((_, seat) => share[seating.indexOf(seat)] ?? 0))
      .map((tricks) => ({
        hit: tricks[one] === bid,
        final: sheetAfter(game, [...game.results, resultOf(bids, tricks)]),
      }));
  const isLast = index === game.plan.length - 1;
  const truths: Record<RemarkKind, () => boolean> = {
    'must-hit': () => {
      const wins = endings().filter(({ final }) => final.places[one] === 1);
      return isLast && wins.length > 0 && wins.every(({ hit }) => hit);
    },
    'hit-wins': () => isLast && endings().every(({ hit, final }) => !hit || leaders(final) === `${one}`),
    'all-in': () => bid === cards && n === cards,
    daring: () => bid === n && bids.every((other, seat) => seat === one || other! < n),
    'all-zero': () => sum(bids) === 0,
    overbid: () => sum(bids) === cards + n,
    underbid: () => sum(bids) === cards - n,
    'bust-pair': () => one !== two && [one, two].every((seat) => justOver(seat) || justShort(seat)),
    'zero-falls': () => bid === 0 && justOver(one),
    'bust-over': () => justOver(one) && bid === n,
    'bust-short': () => justShort(one) && bid === n,
    'bust-last': () => justOver(one) && left === 0,
    'ace-trumped': () => {
      const cardOf = (seat: number) => trick!.cards[engine.seatedFrom(seating, trick!.leader).indexOf(seat)]!;
      return (
        trick?.winner === one &&
        cardOf(one)[1] === trump &&
        cardOf(two)[0] === 'A' &&
        cardOf(two)[1] !== trump
      );
    },
    'needs-rest': () => bid - taken[one]! === left && n === left && n > 1,
    'close-finish': () =>
      sheet.rows.length === game.plan.length - 1 &&
      leaders(sheet) === `${one}` &&
      sheet.places[two] === 2 &&
      sheet.totals[one]! - sheet.totals[two]! === n,
    'new-leader': () => leaders(sheet) === `${one}` && leaders(before) !== `${one}`,
    'tied-lead': () => leaders(sheet) === `${one},${two}`,
    run: () => new RegExp(`(^|-)x{${n}}$`).test(hits),
    'nobody-hit': () => row.every((cell) => !cell?.hit),
    'big-hit': () => row[one]!.hit && row[one]!.bid === n,
    'zero-held': () => row[one]!.hit && row[one]!.bid === 0 && game.results.at(-1)!.cards === n,
    'back-in': () => hits.endsWith('---x'),
    'lone-hit': () => row.every((cell, seat) => Boolean(cell?.hit) === (seat === one)),
    climb: () => before.places[one]! - sheet.places[one]! === n,
  };
  return truths[kind]();
}

test('every line is true, and every kind of line is met', () => {
  const met = new Set<RemarkKind>();
  forGames(fc.oneof(shortSetup, standardSetup, shortLateSetup), 90, (games) => {
    for (const game of atRest(games).filter(({ round }) => round?.phase !== 'bidding')) {
      const { play, score } = storyOf(factsFor(game));
      for (const remark of [play, score].flatMap((each) => each ?? [])) {
        met.add(remark.kind);
        if (!isTrue(remark, game)) expect.fail(`Untrue: ${JSON.stringify(remark)}`);
      }
    }
  });
  expect(Object.keys(WORDINGS).filter((kind) => !met.has(kind as RemarkKind))).toEqual([]);
});

test('most tricks pass in silence, and whoever is last is never told of their bust', () => {
  forGames(standardSetup, 6, (games) => {
    const tricks = atRest(games).filter(({ round }) => round!.finishedTricks.length > 0);
    const lines = tricks.flatMap((game) => {
      const { play } = storyOf(factsFor(game));
      return play ? { play, totals: sheetAfter(game, game.results.slice(0, game.round!.index)).totals } : [];
    });
    expect(lines.length).toBeLessThan(tricks.length / 2);
    for (const { play, totals } of lines.filter(({ play }) => /bust|falls/.test(play.kind))) {
      if (new Set(totals).size > 1)
        expect(play.players.map((seat) => totals[seat])).not.toContain(Math.min(...totals));
    }
  });
});

describe('who can still win', () => {
  function legalResults(rules: Rules, cards: number, players: number): RoundResult[] {
    const allBids = range(players).reduce<number[][]>(
      (lists) => lists.flatMap((list) => range(cards + 1).map((bid) => [...list, bid])),
      [[]],
    );
    return allBids
      .filter((bids) => engine.seatToChange(rules, { cards, dealer: 0, bids }) === null)
      .flatMap((bids) => shares(cards, players).map((tricks) => resultOf(bids, tricks)));
  }

  test('is what trying every legal ending gives, under every scoring', () => {
    const small = anySetup
      .map((setup) => ({
        ...setup,
        players: 2 + (setup.players % 2),
        rules: { ...setup.rules, ladder: 'up-down' as const, peak: 4, hands: null },
      }))
      .filter(({ rules, players }) => engine.checkRules(rules, players) === null);
    let [asked, answered, ruledOut] = [0, 0, 0];
    forGames(small, caseCount(20, 40), (games) => {
      for (const game of games.filter(({ round }) => round?.phase === 'done').slice(-3, -1)) {
        const endings = game.plan
          .slice(game.results.length)
          .reduce<(readonly RoundResult[])[]>(
            (sofar, { cards }) =>
              legalResults(game.rules, cards, game.players).flatMap((next) =>
                sofar.map((each) => [...each, next]),
              ),
            [game.results],
          );
        const places = endings.map((results) => sheetAfter(game, results).places);
        const able = range(game.players).filter((seat) => places.some((each) => each[seat] === 1));
        const contenders = contendersOf(factsFor(game));
        asked++;
        if (!contenders) continue;
        answered++;
        ruledOut += game.players - able.length;
        expect(contenders).toEqual(able);
      }
    });
    expect(answered / asked).toBeGreaterThan(0.85);
    expect(ruledOut).toBeGreaterThan(10);
  }, 60_000);

  test('holds on a pad with marks, whether or not a standing warning comes to cost', () => {
    let [answered, ruledOut, claims] = [0, 0, 0];
    const check = ({ rules, seed }: Setup) => {
      const random = seededBelow(seed);
      const miss = random(2) ? 'nothing' : 'doubling';
      const scoring = { ...rules.scoring, miss, secondWarning: rules.scoring.secondWarning || 10 } as const;
      let pad = newPad(3, { peak: 4, hook: 'none', scoring });
      for (const round of range(3)) {
        const tricks = at(shares(4 - round, 3), random(6));
        const bids = tricks.map((taken) => (random(2) ? taken : random(3)));
        const marks = range(3).map(
          (player) => ({ type: 'miss', round, player, missed: bids[player] !== tricks[player] }) as const,
        );
        pad =
          miss === 'nothing'
            ? written(withPadBids(pad, ...bids), ...marks, { type: 'score', round, othersHit: true })
            : withRound(pad, bids, tricks);
        pad = written(pad, { type: 'warn', player: random(3) });
      }
      const holders = range(3).filter((player) => engine.warningsOf(pad.adjustments, player) % 2 === 1);
      const futures = holders.reduce(
        (pads, player) => pads.flatMap((each) => [each, written(each, { type: 'warn', player })]),
        [pad],
      );
      const placesAfter = (last: RoundResult) =>
        futures.map(
          ({ results, adjustments }) => engine.buildSheet(scoring, 3, [...results, last], adjustments).places,
        );
      const endings = legalResults(pad.rules, 1, 3);

      for (const ending of endings) {
        for (const [player, stake] of stakesOf(padFacts(pad), ending.bids).entries()) {
          const hit = ending.bids[player] === ending.tricks[player];
          if (stake !== (hit ? 'hit-wins' : 'must-hit')) continue;
          claims++;
          for (const places of placesAfter(ending)) {
            if (hit) expect(range(3).filter((each) => places[each] === 1)).toEqual([player]);
            else expect(places[player]).toBeGreaterThan(1);
          }
        }
      }
      const contenders = contendersOf(padFacts(pad));
      if (!contenders) return;
      const places = endings.flatMap(placesAfter);
      expect(contenders).toEqual(range(3).filter((player) => places.some((each) => each[player] === 1)));
      answered++;
      ruledOut += 3 - contenders.length;
    };
    fc.assert(fc.property(anySetup, check), { seed: SEED, numRuns: 100 });
    expect(Math.min(answered, ruledOut, claims)).toBeGreaterThan(50);
  });

  test('one who has left the pad keeps a total that may stand', () => {
    const played = [resultOf([1, 0, 1], [1, 0, 0]), resultOf([1, 1, 1], [1, 0, 0])];
    const facts: Facts = {
      rules: engine.STANDARD_RULES,
      players: 3,
      seating: [1, 2],
      plan: [1, 1, 1],
      results: played,
      adjustments: [{ player: 1, afterRounds: 2, points: 2, note: 'Dishes' }],
      round: null,
      isOver: false,
    };
    expect(stakesOf(facts, [null, 1, 1])).toEqual([null, 'must-hit', null]);
    expect(contendersOf(facts)).toEqual([0, 1]);
  });
});

test('everyone gets one award that is true, and no contest is given twice', () => {
  forGames(fc.oneof(shortSetup, standardSetup), 40, (games) => {
    const game = games.at(-1)!;
    const { rows } = sheetAfter(game, game.results);
    const placesAfter = rows.map((_, round) => sheetAfter(game, game.results.slice(0, round + 1)).places);
    const measure = (kind: Award['kind'], seat: number): number => {
      const cells = rows.map((row) => row.cells[seat]!);
      const hits = cells.filter(({ hit }) => hit);
      const bestBid = Math.max(...hits.map(({ bid }) => bid));
      return {
        bold: bestBid,
        zeros: hits.filter(({ tricks }) => tricks === 0).length,
        run: Math.max(
          ...cells
            .map(({ hit }) => Number(hit))
            .join('')
            .split('0')
            .map(({ length }) => length),
        ),
        hits: hits.length,
        climb: placesAfter[Math.ceil(rows.length / 2) - 1]![seat]! - placesAfter.at(-1)![seat]!,
        changed: rows.filter((row) => row.result.changed?.player === seat && row.cells[seat]!.hit).length,
        lone: rows.filter((row) => row.cells[seat]!.hit && row.cells.filter((cell) => cell!.hit).length === 1)
          .length,
        lead: placesAfter.filter((places) => places[seat] === 1).length,
        sprint: cells.slice(-5).filter(({ hit }) => hit).length,
        tricks: sum(game.results.map(({ tricks }) => tricks[seat]!)),
        optimist: sum(game.results.map(({ bids, tricks }) => bids[seat]! - tricks[seat]!)),
        careful: game.results.filter(({ bids }) => bids[seat] === 0).length,
        steady: hits.length,
        'best-round': bestBid,
        company: rows.length,
        supporter: NaN,
      }[kind];
    };
    const { awards } = storyOf(factsFor(game));
    expect(awards.map(({ n }) => n)).toEqual(
      range(game.players).map((seat) => measure(awards[seat]!.kind, seat)),
    );
    const contests = awards.filter(({ kind }) => !['steady', 'best-round', 'company'].includes(kind));
    expect(new Set(contests.map(({ kind }) => kind)).size).toBe(contests.length);
    for (const { kind, n } of contests) {
      expect(Math.max(...range(game.players).map((seat) => measure(kind, seat)))).toBe(n);
    }
  });
});
