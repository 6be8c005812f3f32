import { createI18n } from 'vue-i18n';
import type { Translate } from '../../components/cards/card-names';
import enCards from '../../../shared/locales/en/cards';
import enEvents from '../../../shared/locales/en/events';
import enHand from '../../../shared/locales/en/hand';
import nbCards from '../../../shared/locales/nb/cards';
import nbEvents from '../../../shared/locales/nb/events';
import nbHand from '../../../shared/locales/nb/hand';

/** The real texts. A missing one throws. */
export function translator(locale: 'en' | 'nb'): Translate {
  const { t } = createI18n({
    legacy: false,
    locale,
    messages: {
      en: { cards: enCards, events: enEvents, hand: enHand },
      nb: { cards: nbCards, events: nbEvents, hand: nbHand },
    },
    missing(_, key) {
      throw new Error(`No text for ${key}`);
    },
  }).global;
  return (key, values = {}, plural) => (plural === undefined ? t(key, values) : t(key, values, plural));
}
