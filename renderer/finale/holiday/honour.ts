import { leadersOfSeries } from '../../../shared/analysis/standings';
import type { Holiday, Series, Sitter } from '../../../shared/protocol/holiday';
import { isolate } from '../../components/base/isolate';
import { i18n } from '../../i18n';

const { t } = i18n.global;

/** The top of a series or a year: its champions once it is decided, and its leaders until then. */
export interface Honour {
  readonly title: string;
  readonly holders: readonly Sitter[];
  readonly isDecided: boolean;
}

export function honourIn(of: string, holders: readonly Sitter[], isDecided: boolean): Honour {
  const title = t(isDecided ? 'holiday.championOf' : 'holiday.leaderOf', { of }, holders.length);
  return { title, holders, isDecided };
}

export function seriesHonour(series: Series): Honour | null {
  const leaders = leadersOfSeries(series);
  return leaders.length > 0 ? honourIn(isolate(series.name), leaders, !series.isOpen) : null;
}

export function championIn(holiday: Holiday | null): Honour | null {
  return holiday?.series?.isOpen === false ? seriesHonour(holiday.series) : null;
}
