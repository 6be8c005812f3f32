import type { Champion, Champions, FrontPage, YearStatistics } from '../protocol/book';
import type { Series } from '../protocol/holiday';
import { yearOf } from './calendar';
import type { CountedBook } from './counted-book';
import { recordHistory, standingRecords } from './records';
import { allSeries, leadersOfSeries } from './series';
import { profileOf } from './standings';
import { yearsOf } from './statistics';

function yearsOfPeople({ games, personOf }: CountedBook): YearStatistics[] {
  return yearsOf(games, personOf).map((year) => ({
    ...year,
    winners: year.winners.filter(({ isBot }) => !isBot),
  }));
}

/** Newest first, under the names that they count as. Those who have played since have their own faces. */
function paperWinners({ games, notes, personOf }: CountedBook): Champions['onPaper'] {
  if (notes.onPaper.length === 0) return [];
  const latest = new Map(
    [...games].reverse().flatMap(({ players }) => players.map((each) => [personOf(each).key, each] as const)),
  );
  const winners = notes.onPaper.map(({ year, name: spelling }) => {
    const { key, name } = personOf({ name: spelling, isBot: false });
    return [`${year} ${key}`, { ...profileOf({ ...latest.get(key), name }), year, spelling }] as const;
  });
  return [...new Map(winners).values()].sort((a, b) => b.year - a.year);
}

export function championsOf(book: CountedBook): Champions {
  return { series: allSeries(book), years: yearsOfPeople(book), onPaper: paperWinners(book) };
}

function seriesChampion(series: Series): Champion[] {
  const { name, lastPlayed } = series;
  return lastPlayed === null
    ? []
    : [{ series: name, year: yearOf(lastPlayed), holders: leadersOfSeries(series) }];
}

/** The people with most wins. */
function yearsChampion({ year, winners }: YearStatistics): Champion[] {
  const holders = winners.filter(({ wins }) => wins === winners[0]?.wins).map(profileOf);
  return holders.length > 0 ? [{ series: null, year, holders }] : [];
}

function latestOnPaper(winners: Champions['onPaper']): Champion[] {
  const year = winners[0]?.year;
  const holders = winners.filter((winner) => winner.year === year).map(profileOf);
  return year === undefined ? [] : [{ series: null, year, holders }];
}

/** Within a year, a series goes before a name that was written in, and that before the count of wins. */
export function frontPageOf(book: CountedBook): FrontPage {
  const { series, years, onPaper } = championsOf(book);
  const thisYear = yearOf(book.now);
  const [champion = null] = [
    ...series.filter(({ isOpen }) => !isOpen).flatMap(seriesChampion),
    ...latestOnPaper(onPaper),
    ...years.filter(({ year }) => year < thisYear).flatMap(yearsChampion),
  ].sort((a, b) => b.year - a.year);
  const [leader = null] = [
    ...series.filter(({ isOpen }) => isOpen).flatMap(seriesChampion),
    ...years.filter(({ year }) => year >= thisYear).flatMap(yearsChampion),
  ];
  return { champion, leader, records: standingRecords(recordHistory(book)) };
}
