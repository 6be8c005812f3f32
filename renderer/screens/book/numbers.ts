import { FIRST_PAPER_YEAR } from '../../../shared/protocol/book';
import { parseWholeNumber } from '../../components/base/whole-number';
import { region } from '../../i18n/region';

export function percentText(share: number): string {
  return share.toLocaleString(region(), { style: 'percent' });
}

/** A year that has been. Two digits, as in "-87", mean the latest that ends so. */
export function parseYear(text: string, thisYear: number): number | null {
  const [, digits] = /^['’-]?(\d\d)$/.exec(text.trim()) ?? [];
  return digits === undefined
    ? parseWholeNumber(text, FIRST_PAPER_YEAR, thisYear)
    : thisYear - ((thisYear - Number(digits)) % 100);
}

export function decimalText(value: number): string {
  return value.toLocaleString(region(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
