import type { Translate } from '../cards/card-names';

/** `rounds` count from 0. */
export function unbalancedInWords(t: Translate, rounds: readonly number[]): string {
  const numbers = rounds.map((round) => round + 1).join(', ');
  return t('sheet.unbalancedRounds', { rounds: numbers }, rounds.length);
}
