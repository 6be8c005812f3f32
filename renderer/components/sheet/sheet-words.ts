import type { Adjustment } from '../../../shared/engine';
import { i18n } from '../../i18n';

const { t } = i18n.global;

/** Why the line is on the sheet. Empty for points that were given or taken with no note. */
export function reasonInWords({ note, warning }: Adjustment): string {
  if (warning === undefined) return note ?? t('sheet.startingScore');
  const which = t('sheet.warning', { n: warning });
  return note ? `${which}: ${note}` : which;
}

/** `rounds` count from 0. */
export function unbalancedInWords(rounds: readonly number[]): string {
  const numbers = rounds.map((round) => round + 1).join(', ');
  return t('sheet.unbalancedRounds', { rounds: numbers }, rounds.length);
}
