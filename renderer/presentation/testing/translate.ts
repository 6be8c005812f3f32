import { createI18n } from 'vue-i18n';
import type { Translate } from '../../components/cards/card-names';
import enCards from '../../i18n/en/cards';
import enEvents from '../../i18n/en/events';
import enHand from '../../i18n/en/hand';
import nbCards from '../../i18n/nb/cards';
import nbEvents from '../../i18n/nb/events';
import nbHand from '../../i18n/nb/hand';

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
