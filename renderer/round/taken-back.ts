import { calledYou, type Snapshot, type TakenBack } from '../../shared/protocol';
import { cardName } from '../components/cards/card-names';
import { i18n } from '../i18n';
import { nameOf } from './wording';

const { t } = i18n.global;

/** Who took what back. */
export function takenBackSentence(snapshot: Snapshot, { seat, card, later, byManager }: TakenBack): string {
  const form = seat === calledYou(snapshot) ? 'you' : 'other';
  const values = { name: nameOf(snapshot, seat), card: cardName(card) };
  const told = byManager ? t(`takeBack.toldOfManager.${form}`, values) : t(`takeBack.told.${form}`, values);
  return later.length > 0 ? `${told} ${t('takeBack.later', later.length)}` : told;
}
