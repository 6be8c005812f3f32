import { explain, type Advice, type Move, type OptionAdvice } from '../bots';
import { at, roundScore, sum, viewFor, type Card, type GameView, type Scoring, type Seat } from '../engine';
import type { BadLuck, Mistake, PlayerReview, Praise } from '../protocol/review';
import { advance, type PlayedRound } from './rounds';

const MISTAKES_SHOWN = 3;
const BAD_LUCK_SHOWN = 3;
/** A miss is called bad luck only if the bid was more likely to hold than not. */
const LIKELY = 0.5;
/** The expert samples deals, and a game has hundreds of choices: a smaller gap could well be noise. */
const STANDARD_ERRORS = 3;
/** Of what the round is worth. A smaller gap is not worth telling, however sure it is. */
const SMALLEST_SHARE = 0.1;
/** A card is praised if it was the expert's, and every worse one gave away this much of the chance to hit. */
const FINE_GAIN = 0.2;
const SHORTEST_STREAK = 3;
const SMALLEST_BOLD_BID = 2;

/** A choice that a seat had: all that it could see, and what it did. */
export interface Decision {
  readonly view: GameView;
  readonly move: Move;
  readonly byStandIn: boolean;
}

interface FineCard {
  readonly round: number;
  readonly card: Card;
  /** In chance to hit, over the best card that was not as good. */
  readonly gain: number;
}

export interface RoundVerdict extends Omit<BadLuck, 'chance'> {
  /** Of making the bid that stood, as it looked when it was made. Null if there was no other to choose. */
  readonly chance: number | null;
  readonly mistakes: readonly Mistake[];
  readonly fineCards: readonly FineCard[];
  /** How many choices the player made in person. */
  readonly choices: number;
  readonly hadStandIn: boolean;
}

export function decisionsOf({ before, actions }: PlayedRound, seat: Seat): Decision[] {
  const decisions: Decision[] = [];
  let game = before;
  for (const action of actions) {
    if ('seat' in action && action.type !== 'arrive' && action.seat === seat) {
      const view = viewFor(game, seat);
      const hadChoice = view.choice && 'options' in view.choice && view.choice.options.length > 1;
      const move = action.type === 'bid' ? action.bid : action.card;
      if (hadChoice) decisions.push({ view, move, byStandIn: 'standIn' in action });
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
      cardsPlayed: tricksPlayed * round.seating.length + round.trick.length,
      tricksPlayed,
      bid,
      taken: at(round.taken, seat),
      played: { move, chance: played.chance },
      expert: { move: expert.move, chance: expert.chance },
      hint: explain(view, advice),
      cost,
      hit,
    },
  ];
}

function fineCardIn({ move }: Decision, advice: Advice, round: number): FineCard[] {
  const { chance } = optionFor(advice, move);
  if (typeof move === 'number' || chance < optionFor(advice, advice.best).chance) return [];
  const worse = advice.options.map((option) => option.chance).filter((each) => each < chance);
  const gain = chance - Math.max(...worse);
  return worse.length > 0 && gain >= FINE_GAIN ? [{ round, card: move, gain }] : [];
}

/** Judges the choices that a player made in person in one round. The expert is shown nothing but that seat's own view of each moment. */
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
  const fineCards: FineCard[] = [];
  const decisions = decisionsOf(round, seat);
  const own = decisions.filter(({ byStandIn }) => !byStandIn);
  let chance: number | null = null;
  for (const decision of own) {
    const advice = await advise(decision.view);
    if (decision.move === bid) chance = optionFor(advice, bid).chance;
    mistakes.push(...mistakeIn(decision, advice, seat, bid === tricks));
    fineCards.push(...fineCardIn(decision, advice, index));
  }
  const hadStandIn = own.length < decisions.length;
  return { round: index, bid, tricks, chance, mistakes, fineCards, choices: own.length, hadStandIn };
}

/** What went well, the weightiest first. A round that a stand-in had a say in earns nothing but its own choices. */
function praiseFor(verdicts: readonly RoundVerdict[]): Praise[] {
  const isOwnHit = ({ bid, tricks, hadStandIn }: RoundVerdict): boolean => bid === tricks && !hadStandIn;
  const hits = verdicts.filter(isOwnHit);
  const praise: Praise[] = [];
  if (hits.length > 0)
    praise.push({ kind: 'hits', count: hits.length, of: verdicts.filter((each) => !each.hadStandIn).length });

  const [fine] = hits.flatMap(({ fineCards }) => fineCards).sort((a, b) => b.gain - a.gain);
  if (fine) praise.push({ kind: 'fine-card', round: fine.round, card: fine.card });

  const [bold] = [...hits].sort((a, b) => b.bid - a.bid);
  if (bold && bold.bid >= SMALLEST_BOLD_BID)
    praise.push({ kind: 'bold-bid', round: bold.round, bid: bold.bid });

  let run = 0;
  const streak = Math.max(0, ...verdicts.map((verdict) => (run = isOwnHit(verdict) ? run + 1 : 0)));
  if (streak >= SHORTEST_STREAK && streak < verdicts.length) praise.push({ kind: 'streak', count: streak });

  const choices = sum(verdicts.map((verdict) => verdict.choices));
  const sound = choices - sum(verdicts.map(({ mistakes }) => mistakes.length));
  if (sound > 0) praise.push({ kind: 'sound-choices', count: sound, of: choices });
  return praise;
}

export function reviewOf(seat: Seat, verdicts: readonly RoundVerdict[]): PlayerReview {
  const misses = verdicts.filter(({ bid, tricks }) => bid !== tricks);
  const blameless = misses.filter(({ mistakes }) => mistakes.length === 0);
  const byCost = (a: Mistake, b: Mistake): number => b.cost - a.cost;
  // One lesson from a round is enough.
  const mistakes = verdicts.flatMap((verdict) => [...verdict.mistakes].sort(byCost).slice(0, 1)).sort(byCost);
  const badLuck = blameless
    .filter(({ hadStandIn }) => !hadStandIn)
    .map(({ round, bid, tricks, chance }) => ({ round, bid, tricks, chance: chance ?? 0 }))
    .filter(({ chance }) => chance > LIKELY)
    .sort((a, b) => b.chance - a.chance);
  return {
    seat,
    hits: verdicts.length - misses.length,
    missesWithMistake: misses.length - blameless.length,
    missesWithoutMistake: blameless.length,
    standInRounds: verdicts.filter(({ hadStandIn }) => hadStandIn).length,
    praise: praiseFor(verdicts),
    mistakes: mistakes.slice(0, MISTAKES_SHOWN),
    badLuck: badLuck.slice(0, BAD_LUCK_SHOWN),
  };
}
