import type { FamilyRecord } from '../../../shared/protocol/holiday';
import { namesText } from '../../components/base/names-text';
import { i18n } from '../../i18n';

const { t } = i18n.global;

export function recordText({ kind, value, holders }: FamilyRecord): string {
  return t(`holiday.records.${kind}.feat`, { names: namesText(holders), value }, value);
}
