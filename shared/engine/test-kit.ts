import fc from 'fast-check';
import { below, seededRandom } from '../bots/random';
import * as engine from './index';
import type { Action, Card, Game, RandomBelow, Rules } from './index';
import { playsOf } from './take-back';

/** Property tests are seeded, so a failure repeats. */
export const SEED = 20_261_225;

/** `cards('2S 9H')` */
export function cards(text: string): Card[] {
  return text.split(' ').filter(Boolean) as Card[];
}

export function seededBelow(seed: number): RandomBelow {
  const random = seededRandom(seed);
  return (limit) => below(random, limit);
}

export function pick<Item>(items: readonly Item[], randomBelow: RandomBelow): Item {
  return engine.at(items, randomBelow(items.length));
}

const PLAIN = { noNullPrototype: true };

export function anyValue(set: engine.ValueSet): fc.Arbitrary<unknown> {
  switch (set.kind) {
    case 'on-off':
      return fc.boolean();
    case 'one-of':
      return fc.constantFrom(...set.options);
    case 'whole-number':
      return fc.integer({ min: set.least, max: set.most });
    case 'list':
      return fc.array(anyValue(set.item), { minLength: set.least, maxLength: Math.min(set.most, 8) });
    case 'record':
      return fc.record(
        Object.fromEntries(Object.entries(set.fields).map(([name, field]) => [name, anyValue(field)])),
        PLAIN,
      );
    case 'either':
      return fc.oneof(...set.sets.map(anyValue));
  }
}

const shortRun = fc.record(
  {
    of: fc.constantFrom(...engine.RUN_KINDS),
    length: fc.integer({ min: 1, max: 6 }),
    points: fc.integer({ min: -100, max: 100 }),
  },
  PLAIN,
);
const anyTrumpOrder = fc.oneof(
  fc.constant(engine.SUITS),
  fc.shuffledSubarray([...engine.SUITS, null], { minLength: 4 }),
  fc.array(fc.constantFrom(...engine.SUITS, null), { minLength: 1, maxLength: engine.MAX_TRUMP_ORDER }),
);

/** Any value for each row. A few are steered towards short games, runs that are reached and rules that can be dealt. */
export const anyRules = fc.record(
  {
    ...engine.mapRows(engine.PLAY_ROWS, ({ values }) => anyValue(values)),
    peak: fc.oneof(fc.integer({ min: 1, max: 5 }), anyValue(engine.PLAY_ROWS.peak.values)),
    trumpOrder: anyTrumpOrder,
    decks: fc.constant(1),
    scoring: fc.record(
      {
        ...engine.mapRows(engine.SCORING_ROWS, ({ values }) => anyValue(values)),
        runs: fc.array(shortRun, { maxLength: engine.MAX_RUNS }),
      },
      PLAIN,
    ),
  },
  PLAIN,
) as fc.Arbitrary<Rules>;

export interface Setup {
  readonly rules: Rules;
  readonly players: number;
  readonly seed: number;
  /** People arrive, sit out, come back and change places, at any moment. */
  readonly latecomers?: boolean;
}

/** Every combination of options that can be played, for 2–8 players. */
export const anySetup: fc.Arbitrary<Setup> = fc
  .record({ rules: anyRules, players: fc.integer({ min: 2, max: 8 }), seed: fc.nat() })
  .filter(({ rules, players }) => engine.checkRules(rules, players) === null);

export const lateSetup: fc.Arbitrary<Setup> = anySetup.map((setup) => ({ ...setup, latecomers: true }));

export const standardSetup: fc.Arbitrary<Setup> = fc.record({
  rules: fc.constant(engine.STANDARD_RULES),
  players: fc.integer({ min: 2, max: 5 }),
  seed: fc.nat(),
});

/** Throws if the engine refuses. */
export function after(game: Game, ...actions: readonly Action[]): Game {
  return actions.reduce((state, action) => {
    const outcome = engine.apply(state, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.refusal}`);
    return outcome.state;
  }, game);
}

/** Any legal next action, a changed sealed bid included. */
export function randomAction(game: Game, randomBelow: RandomBelow): Action {
  const { round, rules, players, seating } = game;
  if (!round || round.phase === 'done') {
    return {
      type: 'deal',
      ...engine.shuffleAndDeal(rules, seating.length, engine.planToDeal(game), randomBelow),
    };
  }
  if (round.phase === 'counting') return { type: 'reveal' };
  const waiting = engine.range(players).flatMap((seat) => {
    const choice = engine.choiceFor(game, seat);
    return choice ? [{ seat, choice }] : [];
  });
  const { seat, choice } = pick(waiting, randomBelow);
  if (choice.kind === 'forehead-card')
    return { type: 'play', seat, card: pick(engine.at(round.hands, seat), randomBelow) };
  if (choice.kind === 'card') return { type: 'play', seat, card: pick(choice.options, randomBelow) };
  // Low bids, as people make them, add up often enough to meet the hook.
  const likely = choice.options.slice(0, Math.ceil((2 * round.cards) / round.seating.length) + 1);
  return { type: 'bid', seat, bid: pick(likely, randomBelow) };
}

/** Now and then, a take-back of up to a trick and a card. Seldom enough that the game gets on. */
function randomTakeBack({ round, players }: Game, randomBelow: RandomBelow): Action | null {
  if (!round || !engine.isOpenToTakeBacks(round) || randomBelow(4 * players) > 0) return null;
  const plays = playsOf(round).slice(-players - 1);
  return plays.length > 0 ? { type: 'take-back', ...pick(plays, randomBelow) } : null;
}

/** About once a round, a change of seats that the game allows. */
export function randomSeatChange(game: Game, randomBelow: RandomBelow): engine.SeatChange | null {
  const { round, players, seating } = game;
  if (randomBelow(round && round.phase !== 'done' ? (round.cards + 1) * seating.length : 3) > 0) return null;
  const [player, seat] = [randomBelow(players), randomBelow(seating.length + 1)];
  const others = seating.filter((other) => other !== player);
  const change = pick<engine.SeatChange>(
    [
      { type: 'arrive', seat, points: randomBelow(3) * (randomBelow(60) - 20) },
      { type: 'reseat', seating: others },
      { type: 'reseat', seating: engine.seatedAt(others, seat, player) },
    ],
    randomBelow,
  );
  return engine.apply(game, change).ok ? change : null;
}

/** Each action of a whole game played at random, take-backs included, with the game after it. */
export function* randomGame({
  rules,
  players,
  seed,
  latecomers,
}: Setup): Generator<{ action: Action; game: Game }> {
  const randomBelow = seededBelow(seed);
  let game = engine.startGame(rules, players, randomBelow(players));
  while (!engine.isFinished(game)) {
    const change = latecomers ? randomSeatChange(game, randomBelow) : null;
    const action = change ?? randomTakeBack(game, randomBelow) ?? randomAction(game, randomBelow);
    game = after(game, action);
    yield { action, game };
  }
}

/** A one-round game with these hands, in which the last seat deals. */
export function dealt(
  hands: readonly string[],
  rules: Partial<Rules> = {},
  turned: Card | null = null,
): Game {
  const held = hands.map(cards);
  const peak = engine.at(held, 0).length;
  const game = engine.startGame(
    { ...engine.STANDARD_RULES, ladder: 'down', peak, ...rules },
    hands.length,
    hands.length - 1,
  );
  return after(game, { type: 'deal', hands: held, turned });
}

/** Every seat bids in order, and sealed bids are revealed. */
export function withBids(game: Game, ...bids: readonly number[]): Game {
  const sealed = after(game, ...bids.map((bid, seat): Action => ({ type: 'bid', seat, bid })));
  return sealed.round?.phase === 'counting' ? after(sealed, { type: 'reveal' }) : sealed;
}

/** Plays these cards, each from the seat that holds it. */
export function withPlays(game: Game, text: string): Game {
  return cards(text).reduce((state, card) => {
    const seat = state.round?.hands.findIndex((hand) => hand.includes(card)) ?? -1;
    return after(state, { type: 'play', seat, card });
  }, game);
}
