import { recordHistory, standingRecords } from './records';
import { peopleBy } from './spellings';
import { profileOf } from './standings';
import { statisticsOf } from './statistics';
import type { GameSummary } from './summary';
import type { Champion, Champions, FrontPage, YearStatistics } from '../protocol/book';
import type { Series } from '../protocol/holiday';
import { yearOf } from './listing';
import type { Notes } from './notes';
import { allSeries, leadersOfSeries, membershipOf } from './series';

function yearsOfPeople(games: readonly GameSummary[], notes: Notes): YearStatistics[] {
  return statisticsOf(games, notes.merges, yearOf).years.map((year) => ({
    ...year,
    winners: year.winners.filter(({ isBot }) => !isBot),
  }));
}

/** Newest first. Those who have played since have their own faces. */
function paperWinners(games: readonly GameSummary[], { onPaper, merges }: Notes): Champions['onPaper'] {
  if (onPaper.length === 0) return [];
  const personOf = peopleBy(merges);
  const latest = new Map(
    [...games].reverse().flatMap(({ players }) => players.map((each) => [personOf(each).key, each] as const)),
  );
  return onPaper
    .map(({ year, name }) => ({
      ...profileOf({ ...latest.get(personOf({ name, isBot: false }).key), name }),
      year,
    }))
    .sort((a, b) => b.year - a.year);
}

export function championsOf(games: readonly GameSummary[], notes: Notes, now: number): Champions {
  return {
    series: allSeries(games, notes, membershipOf(games, notes, now)),
    years: yearsOfPeople(games, notes),
    onPaper: paperWinners(games, notes),
  };
}

function seriesChampion(series: Series): Champion[] {
  const { name, lastPlayed } = series;
  return lastPlayed === null
    ? []
    : [{ series: name, year: new Date(lastPlayed).getFullYear(), holders: leadersOfSeries(series) }];
}

/** The person with most wins in the latest year of these games that a person has won in. */
function latestYearsChampion(games: readonly GameSummary[], notes: Notes): Champion[] {
  let rest = games;
  for (let [newest] = rest; newest; [newest] = rest) {
    const year = yearOf(newest);
    const end = rest.findIndex((game) => yearOf(game) !== year);
    const own = end < 0 ? rest : rest.slice(0, end);
    const winners = yearsOfPeople(own, notes)[0]?.winners ?? [];
    const holders = winners.filter(({ wins }) => wins === winners[0]?.wins).map(profileOf);
    if (holders.length > 0) return [{ series: null, year, holders }];
    rest = rest.slice(own.length);
  }
  return [];
}

function latestOnPaper(winners: Champions['onPaper']): Champion[] {
  const year = winners[0]?.year;
  const holders = winners.filter((winner) => winner.year === year).map(profileOf);
  return year === undefined ? [] : [{ series: null, year, holders }];
}

/** Within a year, a series goes before a name that was written in, and that before the count of wins. */
export function frontPageOf(games: readonly GameSummary[], notes: Notes, now: number): FrontPage {
  const series = allSeries(games, notes, membershipOf(games, notes, now));
  const thisYear = new Date(now).getFullYear();
  const firstOld = games.findIndex((game) => yearOf(game) < thisYear);
  const recent = firstOld < 0 ? games : games.slice(0, firstOld);
  const [champion = null] = [
    ...series.filter(({ isOpen }) => !isOpen).flatMap(seriesChampion),
    ...latestOnPaper(paperWinners(games, notes)),
    ...latestYearsChampion(games.slice(recent.length), notes),
  ].sort((a, b) => b.year - a.year);
  const [leader = null] = [
    ...series.filter(({ isOpen }) => isOpen).flatMap(seriesChampion),
    ...latestYearsChampion(recent, notes),
  ];
  return { champion, leader, records: standingRecords(recordHistory(games, peopleBy(notes.merges))) };
}
