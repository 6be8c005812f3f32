import { RECORD_KINDS, type FamilyRecord, type Holiday, type RecordKind } from '../protocol/holiday';
import { localTimestamp } from './calendar';
import { counts, type BookGame, type CountedBook } from './counted-book';
import { peopleWithResult, type ColumnResult } from './result';
import { profileOf } from './standings';

/** Anything less is no feat. */
const LEAST: Readonly<Record<RecordKind, number>> = { score: 1, margin: 1, hits: 1, streak: 2 };

function scoringOf({ rules }: BookGame): string {
  return JSON.stringify(rules.scoring);
}

/** Points can be compared only under one scoring, so their records go by the one that is played most. */
function withUsualScoring(games: readonly BookGame[]): Set<BookGame> {
  const groups = new Map<string, BookGame[]>();
  for (const game of games) {
    const scoring = scoringOf(game);
    const group = groups.get(scoring) ?? [];
    group.push(game);
    groups.set(scoring, group);
  }
  return new Set([...groups.values()].sort((a, b) => b.length - a.length)[0]);
}

function marginOf({ players }: BookGame, player: ColumnResult): number {
  const others = players.filter((other) => other !== player);
  return player.total - Math.max(...others.map(({ total }) => total));
}

/** Each record as it was set, oldest first. To equal one is not to take it, and a bot holds none. */
export function recordHistory({ games: newestFirst, personOf }: CountedBook): FamilyRecord[] {
  const games = newestFirst.filter(counts).reverse();
  const comparable = withUsualScoring(games);
  const streaks = new Map<string, number>();
  const toBeat = { ...LEAST };
  const history: FamilyRecord[] = [];
  for (const game of games) {
    const feats = peopleWithResult(game).map((player) => {
      const { key, name } = personOf(player);
      const streak = player.isWinner ? (streaks.get(key) ?? 0) + 1 : 0;
      const [score, margin] = comparable.has(game) ? [player.total, marginOf(game, player)] : [0, 0];
      return {
        key,
        profile: profileOf({ ...player, name }),
        score,
        margin,
        hits: player.hits,
        streak,
      };
    });
    for (const { key, streak } of feats) streaks.set(key, streak);
    for (const kind of RECORD_KINDS) {
      if (feats.every((feat) => feat[kind] < toBeat[kind])) continue;
      const value = Math.max(...feats.map((feat) => feat[kind]));
      const holders = feats.filter((feat) => feat[kind] === value).map(({ profile }) => profile);
      history.push({
        kind,
        value,
        holders,
        game: game.id,
        startedAt: game.startedAt,
        playedAt: localTimestamp(game.time),
      });
      toBeat[kind] = value + 1;
    }
  }
  return history;
}

export function standingRecords(history: readonly FamilyRecord[]): FamilyRecord[] {
  return RECORD_KINDS.flatMap((kind) => history.filter((record) => record.kind === kind).slice(-1));
}

/** The first of a kind breaks nothing. */
export function recordsBrokenBy(game: string, history: readonly FamilyRecord[]): Holiday['records'] {
  return RECORD_KINDS.flatMap((kind) => {
    const line = history.filter((record) => record.kind === kind);
    const index = line.findIndex((record) => record.game === game);
    const [before, now] = [line[index - 1], line[index]];
    return before && now ? [{ now, before }] : [];
  });
}
