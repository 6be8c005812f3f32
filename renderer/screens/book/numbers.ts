import { i18n } from '../../i18n';

export function region(): string {
  return i18n.global.locale.value === 'nb' ? 'nb-NO' : 'en-GB';
}

export function percentText(share: number): string {
  return share.toLocaleString(region(), { style: 'percent' });
}

export function decimalText(value: number): string {
  return value.toLocaleString(region(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
