import { firstLeader, rankValue, suitOf, type Card } from '../engine';
import type { BidReason } from '../protocol/hint';
import { cardCode, highest } from './playout/bits';
import { foreheadChance, winChances, updateEstimates } from './playout/estimates';
import type { Advice } from './search/advice';
import type { Knowledge } from './search/knowledge';

const LOWEST_HIGH_CARD = rankValue('TC');
/** A bid that holds less often than this looks like bad advice, unless the hook is named as its cause. */
const UNLIKELY = 0.4;
/** A sealed bid that the hook changes at least this often is weighed with the change in mind. */
const OFTEN_CHANGED = 0.25;

/** The top trumps. With no trump, the top cards of every suit for whoever leads, who can play them in a row. */
function sureCards({ view, round, seat, now }: Knowledge): Card[] {
  const leads = view.rules.firstLead === 'left-of-dealer' && firstLeader(view.rules, round) === seat;
  return round.hand.filter((card) => {
    const isOnTop = rankValue(card) > highest(now.unseen(cardCode(card) >> 4));
    return isOnTop && (round.trump === null ? leads : suitOf(card) === round.trump);
  });
}

function foreheadReason({ view, now }: Knowledge, bid: number): BidReason | undefined {
  const chance = foreheadChance(now);
  if (view.rules.firstLead !== 'left-of-dealer' || (bid === 1 ? chance <= 0.5 : chance >= 0.5))
    return undefined;
  return { code: bid === 1 ? 'easy-to-beat' : 'hard-to-beat', sure: [], unsure: [] };
}

/** An unlikely bid is the hook's doing if the bid beside it is ruled out, or if it or a likelier one is often changed. */
function hookReason({ now }: Knowledge, { best, options }: Advice): BidReason | undefined {
  const chance = options.find(({ move }) => move === best)?.chance ?? 0;
  if (chance >= UNLIKELY) return undefined;
  const forbidden = now.forbiddenBid();
  const isRuledOut = now.phase === 'changing' || (forbidden >= 0 && Math.abs(forbidden - Number(best)) === 1);
  const mindsChange = options.some((each) => each.chance >= chance && each.changeChance >= OFTEN_CHANGED);
  if (!isRuledOut && !mindsChange) return undefined;
  return { code: isRuledOut ? 'ruled-out' : 'counts-on-change', sure: [], unsure: [] };
}

/** Explains a bid by the hook, or by the cards that it rests on. There is no reason where neither gives one. */
export function reasonForBid(knowledge: Knowledge, advice: Advice): BidReason | undefined {
  const { now, round } = knowledge;
  const bid = Number(advice.best);
  const ofHook = hookReason(knowledge, advice);
  if (ofHook) return ofHook;
  if (now.setup.forehead) return foreheadReason(knowledge, bid);
  const sure = sureCards(knowledge);
  if (bid < sure.length) return undefined;
  if (bid === 0) {
    const unsure = round.hand.filter(
      (card) => suitOf(card) === round.trump || rankValue(card) >= LOWEST_HIGH_CARD,
    );
    return { code: unsure.length === 0 ? 'low-cards' : 'dangers', sure, unsure };
  }
  if (bid === sure.length) return { code: 'sure-tricks', sure, unsure: [] };

  updateEstimates(now);
  const winChance = (card: Card): number => winChances[cardCode(card)] ?? 0;
  const unsure = round.hand
    .filter((card) => !sure.includes(card))
    .sort((a, b) => winChance(b) - winChance(a) || rankValue(b) - rankValue(a))
    .slice(0, bid - sure.length);
  return { code: sure.length === 0 ? 'hopes' : 'sure-and-hopes', sure, unsure };
}
