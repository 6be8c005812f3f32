import { cardCode, toggleCard } from '../../shared/bots/playout/bits';
import { Position, roundSetupOf } from '../../shared/bots/playout/position';
import { below, type Random } from '../../shared/bots/random';
import { at, largestHand, shuffleAndDeal, STANDARD_RULES, suitOf, type Rules } from '../../shared/engine';
import { drawnTrumpPlan } from '../../shared/engine/schedule';

const TABLE_SIZES = [2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 7, 8];

function practiceRules(random: Random): Rules {
  if (random() < 0.75) return STANDARD_RULES;
  const bidding = random() < 0.6 ? 'in-turn' : 'together';
  return {
    ...STANDARD_RULES,
    bidding,
    hook: random() < 0.3 ? 'none' : bidding === 'in-turn' || random() < 0.5 ? 'dealer' : 'left-of-dealer',
    firstLead: random() < 0.25 ? 'highest-bid' : 'left-of-dealer',
    twosAsMarkers: random() < 0.15,
    trump: random() < 0.5 ? 'drawn' : 'fixed',
    peak: random() < 0.25 ? 'whole-deck' : 10,
  };
}

/** A fresh deal: mostly the standard game, but every option and table size comes up. */
export function practiceRound(random: Random): Position {
  const players = at(TABLE_SIZES, below(random, TABLE_SIZES.length));
  const rules = practiceRules(random);
  const cards = 1 + below(random, Math.min(largestHand(rules, players), rules.peak === 10 ? 10 : Infinity));
  const fixedTrump = cards > 3 && (rules === STANDARD_RULES || random() < 0.7) ? 'S' : null;
  const trump = rules.trump === 'fixed' ? fixedTrump : drawnTrumpPlan(rules, players, cards);
  const { hands, turned } = shuffleAndDeal(rules, players, { cards, trump }, (limit) => below(random, limit));
  const round = { cards, turned, dealer: 0, trump: trump === 'drawn' ? turned && suitOf(turned) : trump };
  const position = new Position(roundSetupOf(rules, players, round));
  hands.forEach((hand, seat) => hand.forEach((card) => toggleCard(position.hands, seat, cardCode(card))));
  position.spoilers = below(random, 1 << players);
  return position;
}
