import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choiceFor, isFinished, range, startGame, viewFor, type Game } from '../engine';
import { after, seededBelow, lateSetup, randomAction, randomSeatChange, SEED } from '../engine/test-kit';
import { BOT_LEVELS } from '../protocol';
import { chooseMove, hintFor } from '.';
import { anyRound, legalMoves, move } from './test-kit';

const atOnce = () => true;

test('bots of every level play whole games to the end while people come and go, under any rules', () => {
  let satOut = 0;
  const playsOut = fc.property(lateSetup, ({ rules, players, seed }) => {
    const randomBelow = seededBelow(seed);
    const start = startGame(rules, players, 0);
    let game: Game = { ...start, plan: start.plan.slice(0, 5) };
    while (!isFinished(game)) {
      const action = randomSeatChange(game, randomBelow) ?? randomAction(game, randomBelow);
      const isChoice =
        (action.type === 'bid' || action.type === 'play') &&
        choiceFor(game, action.seat)!.kind !== 'forehead-card';
      if (!isChoice) {
        game = after(game, action);
        continue;
      }
      const level = BOT_LEVELS[action.seat % BOT_LEVELS.length]!;
      game = move(
        game,
        action.seat,
        chooseMove(viewFor(game, action.seat), level, { seed, isOutOfTime: atOnce }),
      );
    }
    satOut += game.results.filter(({ bids }) => bids.includes(null)).length;
  });
  fc.assert(playsOut, { seed: SEED, numRuns: 12 });
  expect(satOut).toBeGreaterThan(10);
});

test('a hint is the very one that a table of only those who play would get', () => {
  const isSame = fc.property(anyRound, fc.nat(), (steps, seed) => {
    const randomBelow = seededBelow(seed);
    const { game: plain } = steps[0]!;
    const { players, round } = plain;
    // The same deal at a wider table: one column sits out, and the others have changed places.
    const columns = range(players + 1);
    const seating = range(players).map(() => columns.splice(randomBelow(columns.length), 1)[0]!);
    const before = { ...plain, round: null, players: players + 1, seating, dealer: seating[round!.dealer]! };
    let wide = after(before, { type: 'deal', hands: round!.hands, turned: round!.turned });
    const asked = randomBelow(steps.length);
    for (const [index, { game, seat, made }] of steps.slice(0, asked + 1).entries()) {
      const column = seating[seat]!;
      expect(legalMoves(wide, column)).toEqual(legalMoves(game, seat));
      if ((index === asked || index === players - 1) && choiceFor(game, seat)!.kind !== 'forehead-card')
        expect(hintFor(viewFor(wide, column), atOnce)).toEqual(hintFor(viewFor(game, seat), atOnce));
      wide = move(wide, column, made);
    }
  });
  fc.assert(isSame, { seed: SEED, numRuns: 60 });
});
