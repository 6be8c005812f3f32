import type { GameStatus } from '../../shared/protocol/holiday';
import { namesText } from '../components/base/names';
import { i18n } from '../i18n';

const { t } = i18n.global;

/** Why a game that is over does not count, or does not count for someone. Empty when it counts for all. */
export function resultNote(status: GameStatus, withoutResult: readonly { readonly name: string }[]): string {
  if (status === 'practice' || status === 'broken-off') return t(`result.notCounted.${status}`);
  if (status !== 'counts' || withoutResult.length === 0) return '';
  return t('result.withoutResult', { names: namesText(withoutResult) });
}
