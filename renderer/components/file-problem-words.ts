import type { FileProblem } from '../../shared/protocol';
import { i18n } from '../i18n';
import { isolate } from './base/names';

const { t } = i18n.global;

export function notOpenedText({ file }: FileProblem): string {
  return t('errors.fileNotOpened', { file: isolate(file) });
}

export function causeText({ cause, line, detail }: FileProblem): string {
  const isExplained = detail !== null && (cause === 'illegal-move' || cause === 'bad-rules');
  return [
    t(`errors.file.${cause}`),
    line !== null && t('errors.fileLine', { line }),
    detail !== null && cause === 'damaged' && t('errors.fileField', { field: detail }),
    isExplained && t(`errors.${detail}`),
  ]
    .filter(Boolean)
    .join(' ');
}
