import { useI18n } from 'vue-i18n';
import { rankOf, suitOf, type Card, type Suit } from '../../../shared/engine';

export type Translate = (key: string, values?: Record<string, unknown>, plural?: number) => string;

export interface CardNames {
  /** "queen of hearts", "hjerter dame". */
  readonly cardName: (card: Card) => string;
  readonly suitName: (suit: Suit) => string;
  /** "Hearts are trump", or "No trump". */
  readonly trumpName: (trump: Suit | null) => string;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function cardNames(t: Translate): CardNames {
  const suitName = (suit: Suit): string => t(`cards.suits.${suit}`);
  return {
    suitName,
    cardName: (card) =>
      t('cards.name', { rank: t(`cards.ranks.${rankOf(card)}`), suit: suitName(suitOf(card)) }),
    trumpName: (trump) =>
      trump ? capitalised(t('cards.isTrump', { suit: suitName(trump) })) : t('cards.noTrump'),
  };
}

export function useTranslate(): Translate {
  const { t } = useI18n();
  return (key, values = {}, plural) => (plural === undefined ? t(key, values) : t(key, values, plural));
}

export function useCardNames(): CardNames {
  return cardNames(useTranslate());
}
