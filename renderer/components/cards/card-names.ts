import { rankOf, suitOf, type Card, type Suit } from '../../../shared/engine';
import { i18n } from '../../i18n';

const { t } = i18n.global;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function suitName(suit: Suit): string {
  return t(`cards.suits.${suit}`);
}

/** "queen of hearts", "hjerter dame". */
export function cardName(card: Card): string {
  return t('cards.name', { rank: t(`cards.ranks.${rankOf(card)}`), suit: suitName(suitOf(card)) });
}

/** "Hearts are trump", or "No trump". */
export function trumpName(trump: Suit | null): string {
  return trump ? capitalised(t('cards.isTrump', { suit: suitName(trump) })) : t('cards.noTrump');
}
