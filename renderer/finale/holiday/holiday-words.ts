import { leadersOfSeries } from '../../../shared/book/series';
import type { Evening, FamilyRecord, Holiday, Series, Profile } from '../../../shared/protocol/holiday';
import { isolate, namesText } from '../../components/base/names';
import { i18n, region } from '../../i18n';

const { t } = i18n.global;

export interface BoardRow extends Profile {
  readonly place: number | null;
  readonly games: number;
  readonly wins: number;
  readonly points: number;
  /** In place of `points`: an average, with as many decimals as it takes. */
  readonly pointsText?: string;
}

/** Standings over several games, in words and rows. */
export interface Board {
  readonly kind: 'evening' | 'series';
  readonly title: string;
  readonly state: string;
  readonly counting: string;
  /** Its first place is a champion's. */
  readonly isSettled: boolean;
  readonly rows: readonly BoardRow[];
}

function eveningBoard({ games, standings }: Evening): Board {
  return {
    kind: 'evening',
    title: t('holiday.evening.title'),
    state: t('holiday.after', games),
    counting: t('holiday.evening.counting'),
    isSettled: false,
    rows: standings,
  };
}

/** The fewest that tell apart those who do not share a place. */
function decimalsNeeded(averages: readonly number[]): number {
  const countAt = (decimals: number): number => new Set(averages.map((each) => each.toFixed(decimals))).size;
  return [0, 1].find((decimals) => countAt(decimals) === countAt(6)) ?? 2;
}

export function seriesBoard({ name, isOpen, games, gamesNeeded, standings }: Series): Board {
  const needed = gamesNeeded > 1 ? [t('holiday.series.needed', { n: gamesNeeded })] : [];
  const decimals = decimalsNeeded(
    standings.flatMap(({ place, average }) => (place === null ? [] : (average ?? []))),
  );
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return {
    kind: 'series',
    title: name,
    state: isOpen || games === 0 ? t('holiday.after', games) : t('holiday.series.settled', games),
    counting: [t('holiday.series.counting'), ...needed].join(' '),
    isSettled: !isOpen,
    rows: standings.map((row) => ({ ...row, pointsText: row.average?.toLocaleString(region(), digits) })),
  };
}

/** After `fewestGames` the evening has standings of its own. Those after one game are only its result. */
export function boardsOf(holiday: Holiday | null, fewestGames = 2): Board[] {
  const { evening, series } = holiday ?? {};
  return [
    ...(evening && evening.games >= fewestGames ? [eveningBoard(evening)] : []),
    ...(series ? [seriesBoard(series)] : []),
  ];
}

/** The top of a series or a year: its champions once it is decided, and its leaders until then. */
export interface Honour {
  readonly title: string;
  readonly holders: readonly Profile[];
  readonly isDecided: boolean;
}

export function honourIn(of: string, holders: readonly Profile[], isDecided: boolean): Honour {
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

export function recordText({ kind, value, holders }: FamilyRecord): string {
  return t(`holiday.records.${kind}.feat`, { names: namesText(holders), value }, value);
}
