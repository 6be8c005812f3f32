import { LANGUAGE_FACTS, type Language } from '../../../shared/locales/languages';
import { i18n } from '../../i18n';

export function region(): string {
  return LANGUAGE_FACTS[i18n.global.locale.value as Language].region;
}

export function percentText(share: number): string {
  return share.toLocaleString(region(), { style: 'percent' });
}

export function decimalText(value: number): string {
  return value.toLocaleString(region(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
