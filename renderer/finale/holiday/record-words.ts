import { LANGUAGE_FACTS, type Language } from '../../../shared/locales/languages';
import type { FamilyRecord, Sitter } from '../../../shared/protocol/holiday';
import { isolate } from '../../components/base/isolate';
import { i18n } from '../../i18n';

const { t, locale } = i18n.global;

export function holdersText(holders: readonly Sitter[]): string {
  const { region } = LANGUAGE_FACTS[locale.value as Language];
  return new Intl.ListFormat(region).format(holders.map(({ name }) => isolate(name)));
}

export function recordText({ kind, value, holders }: FamilyRecord): string {
  return t(`holiday.records.${kind}.feat`, { names: holdersText(holders), value }, value);
}
