import { computed, type ComputedRef } from 'vue';
import { rankOf, suitOf, type Card, type Suit } from '../../../shared/engine';
import { i18n } from '../../i18n';

const { t } = i18n.global;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function suitName(suit: Suit): string {
  return t(`cards.suits.${suit}`);
}

const names = new Map<Card, ComputedRef<string>>();

/** "queen of hearts", "hjerter dame". It is asked for at every move, and so is put in words once for each language. */
export function cardName(card: Card): string {
  const name =
    names.get(card) ??
    computed(() => t('cards.name', { rank: t(`cards.ranks.${rankOf(card)}`), suit: suitName(suitOf(card)) }));
  names.set(card, name);
  return name.value;
}

/** "Hearts are trump", or "No trump". */
export function trumpName(trump: Suit | null): string {
  return trump ? capitalised(t('cards.isTrump', { suit: suitName(trump) })) : t('cards.noTrump');
}
