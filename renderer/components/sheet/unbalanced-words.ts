import { i18n } from '../../i18n';

const { t } = i18n.global;

/** `rounds` count from 0. */
export function unbalancedInWords(rounds: readonly number[]): string {
  const numbers = rounds.map((round) => round + 1).join(', ');
  return t('sheet.unbalancedRounds', { rounds: numbers }, rounds.length);
}
