import { at, rankValue, suitOf, sum, trickWinner, type Card } from '../engine';
import { foreheadChance } from './playout/estimates';
import { below, type Random } from './random';
import type { Knowledge, Move } from './search/knowledge';
import { isSureToFail } from './search/sure-hit';

/** Counts high cards and trumps, with no thought for short suits, the lead or the hook. */
function guessTricks({ view, round, now }: Knowledge, random: Random): number {
  if (round.foreheads) return foreheadChance(now);
  const worth = (card: Card): number => {
    const height = (rankValue(card) + 1) / 13;
    return suitOf(card) === round.trump
      ? height ** (view.players / 5)
      : 0.85 * height ** (view.players * 1.6);
  };
  const counted = sum(round.hand.map(worth));
  return counted * (0.8 + 0.4 * random());
}

/**
 * Always plays towards the bid, but looks only at this trick: it grabs tricks with its best card,
 * forgets what has been played, and often ducks with a low card while keeping a dangerous one.
 */
function chooseCard({ round, seat, now }: Knowledge, legal: readonly Card[], random: Random): Card {
  const strength = (card: Card): number => rankValue(card) + (suitOf(card) === round.trump ? 13 : 0);
  const headsTrick = (card: Card): boolean =>
    trickWinner([...round.trick, card], round.trump) === round.trick.length;
  const rising = [...legal].sort((a, b) => strength(a) - strength(b));
  const winners = rising.filter(headsTrick);
  const losers = rising.filter((card) => !headsTrick(card));
  const isLast = round.trick.length === round.bids.length - 1;

  if (now.needs(seat) > 0) return winners.at(isLast ? 0 : -1) ?? at(rising, 0);
  return (random() < 0.5 ? losers.at(-1) : losers[below(random, losers.length)]) ?? at(rising, 0);
}

/** The easy level. */
export function beginnersMove(knowledge: Knowledge, random: Random): Move {
  const cards = knowledge.legal.filter((move) => typeof move === 'string');
  if (cards.length > 0) return chooseCard(knowledge, cards, random);
  const guess = guessTricks(knowledge, random);
  const distance = (move: Move): number => Math.abs(Number(move) - guess);
  const bids = knowledge.legal.filter((bid) => !isSureToFail(knowledge, Number(bid)));
  return bids.reduce((best, bid) => (distance(bid) < distance(best) ? bid : best));
}
