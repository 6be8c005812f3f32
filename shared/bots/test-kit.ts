import fc from 'fast-check';
import * as engine from '../engine';
import type { Game, Rules, Seat, Suit } from '../engine';
import { after, anySetup, cards } from '../engine/test-kit';
import { below, seededRandom, type Random } from './random';
import type { Move } from './search/knowledge';

const { at, choiceFor, range, STANDARD_RULES } = engine;

/** Makes the move, and shows the bids if it was the last sealed one. */
export function move(game: Game, seat: Seat, made: Move): Game {
  const next = after(
    game,
    typeof made === 'number' ? { type: 'bid', seat, bid: made } : { type: 'play', seat, card: made },
  );
  return next.round?.phase === 'counting' ? after(next, { type: 'reveal' }) : next;
}

/** Sealed bids are taken from the dealer's left. */
export function seatToMove(game: Game): Seat {
  const { dealer, phase, sealed } = game.round!;
  return engine
    .clockwiseFrom(dealer + 1, game.players)
    .find((seat) => choiceFor(game, seat) && (phase !== 'bidding' || sealed[seat] === null))!;
}

export function legalMoves(game: Game, seat: Seat): readonly Move[] {
  const choice = choiceFor(game, seat)!;
  return 'options' in choice ? choice.options : at(game.round!.hands, seat);
}

export interface Step {
  readonly game: Game;
  readonly seat: Seat;
  readonly made: Move;
  readonly after: Game;
}

/** Bids stay near a fair share, so that they often add up. */
function playAtRandom(start: Game, random: Random): Step[] {
  const steps: Step[] = [];
  for (let game = start; game.round!.phase !== 'done'; game = steps.at(-1)!.after) {
    const seat = seatToMove(game);
    const legal = legalMoves(game, seat);
    const modest =
      game.round!.phase === 'bidding' ? 1 + Math.ceil((2 * game.round!.cards) / game.players) : Infinity;
    const made = at(legal, below(random, Math.min(legal.length, modest)));
    steps.push({ game, seat, made, after: move(game, seat, made) });
  }
  return steps;
}

function randomRound({ rules, players, seed }: { rules: Rules; players: number; seed: number }): Step[] {
  const random = seededRandom(seed);
  const fresh = engine.startGame(rules, players, below(random, players));
  const game = { ...fresh, plan: fresh.plan.slice(below(random, fresh.plan.length)) };
  const deal = engine.shuffleAndDeal(rules, players, engine.planToDeal(game), (limit) =>
    below(random, limit),
  );
  return playAtRandom(after(game, { type: 'deal', ...deal }), random);
}

/** Every step of one round, played at random under any rules that the engine allows. */
export const anyRound: fc.Arbitrary<Step[]> = anySetup.map(randomRound);

/** These are too rare among all rounds to count on. */
export const anyForeheadRound: fc.Arbitrary<Step[]> = anySetup.map((setup) =>
  randomRound({ ...setup, rules: { ...setup.rules, forehead: true, hands: [1] } }),
);

/** A step at which a bot can be asked: any but the play of a forehead card. */
export const anyDecision: fc.Arbitrary<Step> = fc.tuple(anyRound, fc.nat()).map(([steps, seed]) => {
  const random = seededRandom(seed);
  const phase = at(steps, below(random, steps.length)).game.round!.phase;
  const asked = steps.filter(({ game, seat }) => choiceFor(game, seat)!.kind !== 'forehead-card');
  // Bids are few among the steps, and forced changes fewer, so they get a share of their own.
  const bids = asked.filter(({ made }) => typeof made === 'number');
  if (random() < 0.2) return bids.at(-1)!;
  const pool = phase === 'playing' ? asked : bids;
  return at(pool, below(random, pool.length));
});

export interface GameSetup {
  /** One for each seat. The last seat deals, so seat 0 leads. Short hands are filled up with any cards. */
  readonly hands: readonly string[];
  readonly trump?: Suit;
  readonly bids?: readonly number[];
  readonly plays?: string;
  readonly rules?: Partial<Rules>;
}

export function gameWith({ hands, trump, bids = [], plays = '', rules }: GameSetup): Game {
  const named = hands.map(cards);
  const size = Math.max(...named.map((hand) => hand.length));
  const stock = engine.FULL_DECK.filter((card) => !named.flat().includes(card));
  const dealt = named.map((hand) => [...hand, ...range(size - hand.length).map(() => stock.shift()!)]);
  const fresh = engine.startGame({ ...STANDARD_RULES, ...rules }, hands.length, hands.length - 1);
  const plan = [{ cards: size, trump: trump ?? null }];
  const start = after({ ...fresh, plan }, { type: 'deal', hands: dealt, turned: null });
  return [...bids, ...cards(plays)].reduce((game, made) => move(game, seatToMove(game), made), start);
}
