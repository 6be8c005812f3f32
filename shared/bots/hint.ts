import { suitOf, type Card, type GameView } from '../engine';
import type { Hint, HintReason } from '../protocol/hint';
import { reasonForBid } from './bid-reason';
import { cardCode, count, countAbove, NO_SUIT } from './playout/bits';
import { equalsOf, optionFor } from './playout/options';
import { chanceToHold, winChances, updateEstimates } from './playout/estimates';
import type { Position } from './playout/position';
import { evaluateOptions, type Advice } from './search/advice';
import { moveCode, knowledgeOf, type Knowledge, type Move } from './search/knowledge';
import { sureHits } from './search/sure-hit';

const ADVICE_WORK = 20_000;
/** A fixed seed: asking again must not give another answer. */
const ADVICE_SEED = 1;
/** Playouts overrate a bid's chance, so its odds are multiplied by this. It is fitted with `npm run arena -- --calibrate`. */
const BID_ODDS = 0.81;

/** Whether the card takes the trick however the others play, judged only from the cards seen. */
function cannotBeBeaten(now: Position, card: number): boolean {
  const { players, trump } = now.setup;
  const suit = card >> 4;
  const led = now.inTrick === 0 ? suit : now.ledSuit;
  for (let step = 1; step < players - now.inTrick; step++) {
    const seat = now.seatAfter(now.turn, step);
    if (!now.isVoid(seat, suit) && countAbove(now.unseen(suit), card & 15) > 0) return false;
    const mayTrump =
      trump !== NO_SUIT && trump !== led && !now.isVoid(seat, trump) && now.unseen(trump) !== 0;
    if (suit !== trump && mayTrump) return false;
  }
  return true;
}

/** Names what the card does for the bid. A reason that would not be true of it gives way to `best-odds`. */
export function reasonFor({ now, seat, round, legal }: Knowledge, card: Card): HintReason {
  const code = cardCode(card);
  if (legal.length === 1) return 'only-card';
  if (count(equalsOf(now, code)) === legal.length) return 'all-equal';
  if (now.hasMissed(seat)) return round.bids.some((_, each) => !now.hasMissed(each)) ? 'spoil' : 'best-odds';

  const { players, trump } = now.setup;
  updateEstimates(now);
  const codes = legal.filter((move) => typeof move === 'string').map(cardCode);
  const leads = now.inTrick === 0;
  const heads = now.wouldHeadTrick(code);
  const holds = heads
    ? chanceToHold(code, leads ? code >> 4 : now.ledSuit, trump, players - 1 - now.inTrick)
    : 0;
  const winChance = (each: number): number => winChances[each] ?? 0;
  const isHigh = countAbove(now.unseen(code >> 4), code & 15) * 2 < count(now.unseen(code >> 4));

  if (now.needs(seat) === 0) {
    if (leads) return holds < 0.5 && !isHigh ? 'lead-low' : 'best-odds';
    if (heads) return codes.every((each) => now.wouldHeadTrick(each)) ? 'forced-high' : 'best-odds';
    return isHigh ? 'shed-danger' : 'duck';
  }
  const isTrump = suitOf(card) === round.trump;
  if (heads && cannotBeBeaten(now, code)) return 'sure-trick';
  if (heads && isTrump && !leads && now.ledSuit !== code >> 4) return 'trump-in';
  if (holds >= 0.4) return 'try-to-win';
  if (leads && isTrump && now.unseen(code >> 4) !== 0) return 'draw-trumps';
  if (
    !heads &&
    isHigh &&
    codes.some((each) => !now.wouldHeadTrick(each) && winChance(each) < winChance(code))
  )
    return 'shed-danger';
  return holds < 0.25 && codes.some((each) => winChance(each) > winChance(code))
    ? 'save-winners'
    : 'best-odds';
}

function adviceWithin(knowledge: Knowledge, work: number, isOutOfTime?: () => boolean): Advice {
  const { best, options } = evaluateOptions(knowledge, ADVICE_SEED, { work, isOutOfTime });
  // With one card, nobody has a choice to spoil a bid with.
  if (typeof best !== 'number' || knowledge.round.cards === 1) return { best, options };
  const calibrated = (chance: number): number => (chance * BID_ODDS) / (chance * BID_ODDS + (1 - chance));
  return { best, options: options.map((option) => ({ ...option, chance: calibrated(option.chance) })) };
}

/** The expert's opinion of every option. The same view always gives the same advice. */
export function advise(view: GameView): Advice {
  return adviceWithin(knowledgeOf(view), ADVICE_WORK);
}

/** Whether the card makes the bid certain, where another would not. */
function securesBid(knowledge: Knowledge, card: Card): boolean {
  const sure = sureHits(knowledge);
  const isSure = (move: Move): boolean => sure.includes(optionFor(knowledge.now, moveCode(move)));
  return isSure(card) && !knowledge.legal.every(isSure);
}

function hintOf(knowledge: Knowledge, { best, options }: Advice): Hint {
  if (typeof best === 'number') {
    return {
      kind: 'bid',
      bid: best,
      chances: options.map(({ move, chance }) => ({ bid: Number(move), chance })),
      reason: reasonForBid(knowledge, { best, options }),
    };
  }
  const chance = options.find(({ move }) => move === best)?.chance ?? 0;
  const reason = securesBid(knowledge, best) ? 'sure-hit' : reasonFor(knowledge, best);
  return { kind: 'card', card: best, reason, chance };
}

/** The hint that goes with advice that has already been given. */
export function explain(view: GameView, advice: Advice): Hint {
  return hintOf(knowledgeOf(view), advice);
}

function hintWithin(view: GameView, work: number, isOutOfTime?: () => boolean): Hint {
  const knowledge = knowledgeOf(view);
  return hintOf(knowledge, adviceWithin(knowledge, work, isOutOfTime));
}

/** The advice, as a player is shown it. */
export function hintFor(view: GameView, isOutOfTime?: () => boolean): Hint {
  return hintWithin(view, ADVICE_WORK, isOutOfTime);
}

/** A rougher hint, for when there is no time to think. */
export function quickHint(view: GameView): Hint {
  return hintWithin(view, ADVICE_WORK / 10);
}
