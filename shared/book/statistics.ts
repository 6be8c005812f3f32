import { sum } from '../engine';
import type { HandSizeTally, PlayerStatistics, Statistics, YearStatistics } from '../protocol/book';
import type { Profile } from '../protocol/holiday';
import { nameKey } from '../protocol/text';
import { localTimestamp, yearOf } from './calendar';
import { counts, type BookGame, type CountedBook } from './counted-book';
import type { ColumnResult } from './result';
import { mergedName, type Merge, type PersonOf } from './spellings';
import { profileOf, tally } from './standings';
import type { HolderSummary } from './summary';

interface Career extends Profile {
  readonly isBot: boolean;
  /** The rounds of every game, whether it counts or not. */
  readonly rounds: HolderSummary[];
  /** Of the games that count. */
  readonly results: { readonly game: BookGame; readonly player: ColumnResult }[];
  readonly playedWith: Set<string>;
}

/** `games` come newest first, so a player goes by their latest spelling. */
function careersOf(games: readonly BookGame[], personOf: PersonOf): Career[] {
  const careers = new Map<string, Career>();
  function careerOf(player: HolderSummary | ColumnResult): Career {
    const { key, name } = personOf(player);
    const { face, look, isBot } = player;
    const career = careers.get(key) ?? {
      name,
      face,
      look,
      isBot,
      rounds: [],
      results: [],
      playedWith: new Set(),
    };
    careers.set(key, career);
    return career;
  }
  for (const game of games) {
    const columns = game.columns.map(({ holders }) => holders.filter(({ played }) => played.length > 0));
    const holders = columns.flat();
    for (const holder of holders) careerOf(holder).rounds.push(holder);
    const people = holders.filter(({ isBot }) => !isBot).map(careerOf);
    for (const one of people) for (const other of people) if (other !== one) one.playedWith.add(other.name);
    if (!counts(game)) continue;
    for (const player of game.players) if (player.hasResult) careerOf(player).results.push({ game, player });
  }
  return [...careers.values()];
}

function byHandSize({ rounds }: Career): HandSizeTally[] {
  const largest = rounds.reduce((most, holder) => Math.max(most, holder.rounds.length), 0);
  return Array.from({ length: largest }, (_, index) => ({
    cards: index + 1,
    rounds: sum(rounds.map((holder) => holder.rounds[index] ?? 0)),
    hits: sum(rounds.map((holder) => holder.hits[index] ?? 0)),
  })).filter((size) => size.rounds > 0);
}

/** Of equals, the first that was played. */
function bestGame({ results }: Career): PlayerStatistics['best'] {
  if (results.length === 0) return null;
  const { game, player } = results.reduce((best, each) =>
    each.player.total >= best.player.total ? each : best,
  );
  return {
    game: game.id,
    startedAt: game.startedAt,
    playedAt: localTimestamp(game.time),
    total: player.total,
  };
}

function playerStatistics(career: Career, merges: readonly Merge[]): PlayerStatistics {
  const { name, isBot, rounds, results } = career;
  const isOwn = ({ from }: Merge): boolean => !isBot && nameKey(mergedName(merges, from)) === nameKey(name);
  return {
    ...profileOf(career),
    isBot,
    merged: merges.filter(isOwn).map(({ from }) => from),
    playedWith: [...career.playedWith],
    games: results.length,
    wins: results.filter(({ player }) => player.isWinner).length,
    byHandSize: byHandSize(career),
    overbids: sum(rounds.map(({ overbids }) => overbids)),
    underbids: sum(rounds.map(({ underbids }) => underbids)),
    best: bestGame(career),
  };
}

/** Newest first, as `games` come. */
export function yearsOf(games: readonly BookGame[], personOf: PersonOf): YearStatistics[] {
  const byYear = new Map<number, BookGame[]>();
  for (const game of games.filter(counts)) {
    const year = yearOf(game.time);
    const own = byYear.get(year) ?? [];
    own.push(game);
    byYear.set(year, own);
  }
  return Array.from(byYear, ([year, own]) => ({
    year,
    games: own.length,
    winners: tally(
      own.flatMap(({ players }) => players.filter(({ isWinner }) => isWinner)),
      personOf,
    )
      .map((winner) => ({ ...profileOf(winner), isBot: winner.isBot, wins: winner.wins }))
      .sort((a, b) => b.wins - a.wins),
  }));
}

export function statisticsOf({ games, notes, personOf }: CountedBook, year?: number): Statistics {
  const played = games.filter(({ status, roundsDone }) => status !== 'other-version' && roundsDone > 0);
  const shown = year === undefined ? played : played.filter(({ time }) => yearOf(time) === year);
  const players = careersOf(shown, personOf)
    .map((career) => playerStatistics(career, notes.merges))
    .sort((a, b) => Number(a.isBot) - Number(b.isBot) || b.wins - a.wins || b.games - a.games);
  const yearsPlayed = [...new Set(played.map(({ time }) => yearOf(time)))];
  return { years: yearsOf(shown, personOf), yearsPlayed, players };
}

/** How a player misses. Null when the gap between the two kinds is one that tossing a coin could give. */
export function leaningOf({
  overbids,
  underbids,
}: Pick<PlayerStatistics, 'overbids' | 'underbids'>): 'over' | 'under' | null {
  if (Math.abs(overbids - underbids) <= Math.sqrt(overbids + underbids)) return null;
  return overbids > underbids ? 'over' : 'under';
}
