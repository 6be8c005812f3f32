import { sum } from '../engine';
import type { HandSizeTally, PlayerStatistics, Statistics, YearStatistics } from '../protocol/book';
import type { Profile } from '../protocol/holiday';
import { nameKey } from '../protocol/text';
import { mergedName, peopleBy, type Merge } from './spellings';
import { isDecided, type GameSummary, type PlayerSummary } from './summary';

interface Appearance {
  readonly game: GameSummary;
  readonly player: PlayerSummary;
}

interface Career extends Profile {
  readonly isBot: boolean;
  readonly appearances: Appearance[];
}

function careersOf(games: readonly GameSummary[], merges: readonly Merge[]): Career[] {
  const personOf = peopleBy(merges);
  const careers = new Map<string, Career>();
  for (const game of games.filter(({ roundsDone }) => roundsDone > 0)) {
    for (const player of game.players) {
      const { key, name } = personOf(player);
      const { face, look, isBot } = player;
      const career = careers.get(key) ?? { name, face, look, isBot, appearances: [] };
      career.appearances.push({ game, player });
      careers.set(key, career);
    }
  }
  return [...careers.values()];
}

/** A set, since two merged spellings may have sat at the same table. */
function gamesOf(appearances: readonly Appearance[]): Set<GameSummary> {
  return new Set(appearances.map(({ game }) => game));
}

function gamesWon({ appearances }: Career): GameSummary[] {
  return [...gamesOf(appearances.filter(({ game, player }) => isDecided(game) && player.place === 1))];
}

function byHandSize({ appearances }: Career): HandSizeTally[] {
  const largest = appearances.reduce((most, { player }) => Math.max(most, player.rounds.length), 0);
  return Array.from({ length: largest }, (_, index) => ({
    cards: index + 1,
    rounds: sum(appearances.map(({ player }) => player.rounds[index] ?? 0)),
    hits: sum(appearances.map(({ player }) => player.hits[index] ?? 0)),
  })).filter(({ rounds }) => rounds > 0);
}

function bestGame({ appearances }: Career): PlayerStatistics['best'] {
  let best: PlayerStatistics['best'] = null;
  for (const { game, player } of appearances) {
    if (isDecided(game) && (!best || player.total >= best.total)) {
      best = { game: game.id, startedAt: game.startedAt, total: player.total };
    }
  }
  return best;
}

function playerStatistics(career: Career, merges: readonly Merge[]): PlayerStatistics {
  const { name, face, look, isBot, appearances } = career;
  const isOwn = ({ from }: Merge): boolean => !isBot && nameKey(mergedName(merges, from)) === nameKey(name);
  return {
    name,
    face,
    look,
    isBot,
    merged: merges.filter(isOwn).map(({ from }) => from),
    games: gamesOf(appearances).size,
    wins: gamesWon(career).length,
    byHandSize: byHandSize(career),
    overbids: sum(appearances.map(({ player }) => player.overbids)),
    underbids: sum(appearances.map(({ player }) => player.underbids)),
    best: bestGame(career),
  };
}

function countEach(values: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

type YearOf = (game: GameSummary) => number;

function yearsOf(
  games: readonly GameSummary[],
  careers: readonly Career[],
  yearOf: YearOf,
): YearStatistics[] {
  const winsByYear = careers.map((career) => ({ career, wins: countEach(gamesWon(career).map(yearOf)) }));
  return Array.from(countEach(games.filter(isDecided).map(yearOf)), ([year, count]) => ({
    year,
    games: count,
    winners: winsByYear
      .map(({ career: { name, face, look, isBot }, wins }) => ({
        name,
        face,
        look,
        isBot,
        wins: wins.get(year) ?? 0,
      }))
      .filter(({ wins }) => wins > 0)
      .sort((a, b) => b.wins - a.wins),
  })).sort((a, b) => b.year - a.year);
}

/** `games` come newest first, so a player goes by their latest spelling. A shared first place is a win for each. */
export function statisticsOf(
  games: readonly GameSummary[],
  merges: readonly Merge[],
  yearOf: YearOf,
): Statistics {
  const careers = careersOf(games, merges);
  const players = careers
    .map((career) => playerStatistics(career, merges))
    .sort((a, b) => Number(a.isBot) - Number(b.isBot) || b.wins - a.wins || b.games - a.games);
  return { years: yearsOf(games, careers, yearOf), players };
}

/** How a player misses. Null when the gap between the two kinds is one that tossing a coin could give. */
export function leaningOf({
  overbids,
  underbids,
}: Pick<PlayerStatistics, 'overbids' | 'underbids'>): 'over' | 'under' | null {
  if (Math.abs(overbids - underbids) <= Math.sqrt(overbids + underbids)) return null;
  return overbids > underbids ? 'over' : 'under';
}
