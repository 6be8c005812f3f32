import type { Card } from '../../shared/engine';
import type { BidReason, Hint } from '../../shared/protocol/hint';
import { capitalised, cardName } from '../components/cards/card-names';
import { i18n } from '../i18n';

const { t } = i18n.global;

/** More names than two would not fit the line, and the marks show the cards anyway. */
function named([card, other, ...more]: readonly Card[]): string {
  if (!card) return '';
  if (!other) return t('hand.hint.cards.one', { card: cardName(card) });
  if (more.length > 0) return t('hand.hint.cards.many');
  return t('hand.hint.cards.two', { card: cardName(card), other: cardName(other) });
}

function bidReasonSentence({ code, sure, unsure }: BidReason): string {
  const words = {
    sure: t('hand.hint.sure', sure.length),
    cards: named(unsure),
    tricks: t('hand.hint.hopes', unsure.length),
  };
  return capitalised(t(`hand.hint.bidReasons.${code}`, words));
}

/** Why the bid or the card is advised. Empty for a bid that has no reason. */
export function reasonSentence(hint: Hint): string {
  if (hint.kind === 'bid') return hint.reason ? bidReasonSentence(hint.reason) : '';
  return t(`hand.hint.reasons.${hint.reason}`, { card: capitalised(cardName(hint.card)) });
}

export function hintSentence(hint: Hint): string {
  const reason = reasonSentence(hint);
  if (hint.kind === 'card') return reason;
  const advice = t('hand.hint.bid', { bid: hint.bid, reason }).trim();
  // The chance is only for when the bid stands, which this advice does not expect.
  if (hint.reason?.code === 'counts-on-change') return advice;
  const chance = hint.chances.find(({ bid }) => bid === hint.bid)?.chance ?? 0;
  return `${advice} ${t('hand.hint.chance', { percent: Math.round(100 * chance) })}`;
}
