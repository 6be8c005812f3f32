import type { Advice, Move, OptionAdvice } from '../bots';
import { at, roundScore, viewFor, type GameView, type Scoring, type Seat } from '../engine';
import type { BadLuck, Mistake, PlayerReview } from '../protocol/review';
import { advance, type PlayedRound } from './rounds';

const MISTAKES_SHOWN = 5;
const BAD_LUCK_SHOWN = 3;
/** A miss is called bad luck only if the bid was more likely to hold than not. */
const LIKELY = 0.5;
/** The expert samples deals, and a game has hundreds of choices: a smaller gap could well be noise. */
const STANDARD_ERRORS = 3;
/** Of what the round is worth. A smaller gap is not worth telling, however sure it is. */
const SMALLEST_SHARE = 0.1;

/** A moment when a seat had a choice: all that it could see, and what it did. */
export interface Decision {
  readonly view: GameView;
  readonly move: Move;
}

export interface RoundVerdict extends Omit<BadLuck, 'chance'> {
  /** Of making the bid that stood, as it looked when it was made. Null if there was no other to choose. */
  readonly chance: number | null;
  readonly mistakes: readonly Mistake[];
}

export function decisionsOf({ before, actions }: PlayedRound, seat: Seat): Decision[] {
  const decisions: Decision[] = [];
  let game = before;
  for (const action of actions) {
    if ('seat' in action && action.seat === seat) {
      const view = viewFor(game, seat);
      const hadChoice = view.choice && 'options' in view.choice && view.choice.options.length > 1;
      if (hadChoice) decisions.push({ view, move: action.type === 'bid' ? action.bid : action.card });
    }
    game = advance(game, action);
  }
  return decisions;
}

function optionFor(advice: Advice, move: Move): OptionAdvice {
  const option = advice.options.find((each) => each.move === move);
  if (!option) throw new Error('The advice lacks a legal move');
  return option;
}

/** What a hit is worth over the nearest miss. */
function stake(scoring: Scoring, bid: number): number {
  return Math.max(1, roundScore(scoring, bid, bid) - roundScore(scoring, bid, bid + 1));
}

function mistakeIn({ view, move }: Decision, advice: Advice, seat: Seat, hit: boolean): Mistake[] {
  const { round, choice } = view;
  if (!round || !choice || choice.kind === 'forehead-card') return [];
  const played = optionFor(advice, move);
  const expert = optionFor(advice, advice.best);
  const bid = at(round.bids, seat);
  const cost = expert.points - played.points;
  const bidAtStake = typeof expert.move === 'number' ? expert.move : (bid ?? 0);
  const smallest = SMALLEST_SHARE * stake(view.rules.scoring, bidAtStake);
  if (cost < Math.max(smallest, STANDARD_ERRORS * played.error)) return [];
  const tricksPlayed = round.finishedTricks.length;
  return [
    {
      kind: choice.kind,
      round: round.index,
      cards: round.cards,
      trump: round.trump,
      hand: round.hand,
      foreheads: (round.foreheads ?? []).filter((card) => card !== null),
      trick: round.trick,
      cardsPlayed: tricksPlayed * view.players + round.trick.length,
      tricksPlayed,
      bid,
      taken: at(round.taken, seat),
      played: { move, chance: played.chance },
      expert: { move: expert.move, chance: expert.chance },
      cost,
      hit,
    },
  ];
}

/** Judges one seat's round. The expert is shown nothing but that seat's own view of each moment. */
export async function judgeRound(
  round: PlayedRound,
  seat: Seat,
  advise: (view: GameView) => Promise<Advice>,
): Promise<RoundVerdict> {
  const index = round.before.results.length;
  const result = at(round.actions.reduce(advance, round.before).results, index);
  const bid = result.bids[seat] ?? 0;
  const tricks = result.tricks[seat] ?? 0;
  const mistakes: Mistake[] = [];
  let chance: number | null = null;
  for (const decision of decisionsOf(round, seat)) {
    const advice = await advise(decision.view);
    if (decision.move === bid) chance = optionFor(advice, bid).chance;
    mistakes.push(...mistakeIn(decision, advice, seat, bid === tricks));
  }
  return { round: index, bid, tricks, chance, mistakes };
}

export function reviewOf(seat: Seat, verdicts: readonly RoundVerdict[]): PlayerReview {
  const misses = verdicts.filter(({ bid, tricks }) => bid !== tricks);
  const blameless = misses.filter(({ mistakes }) => mistakes.length === 0);
  const mistakes = verdicts.flatMap((verdict) => verdict.mistakes).sort((a, b) => b.cost - a.cost);
  const badLuck = blameless
    .map(({ round, bid, tricks, chance }) => ({ round, bid, tricks, chance: chance ?? 0 }))
    .filter(({ chance }) => chance > LIKELY)
    .sort((a, b) => b.chance - a.chance);
  return {
    seat,
    hits: verdicts.length - misses.length,
    missesWithMistake: misses.length - blameless.length,
    missesWithoutMistake: blameless.length,
    mistakes: mistakes.slice(0, MISTAKES_SHOWN),
    badLuck: badLuck.slice(0, BAD_LUCK_SHOWN),
  };
}
