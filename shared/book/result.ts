// Whether a game counts, for whom, and who won. The podium, the book and the exports all read this.
import { at, range } from '../engine';
import type { ListedPlayer } from '../protocol/book';
import type { GameStatus } from '../protocol/holiday';
import { peopleBy, type PersonOf } from './spellings';
import type { ColumnSummary, GameSummary, HolderSummary } from './summary';

/** A column of the sheet, under the name of the one whose result it is, or else of whoever had it last. */
export interface ColumnResult extends ListedPlayer {
  /** The rounds that were dealt to the one who is named. */
  readonly played: readonly number[];
  readonly hits: number;
  /** Somebody else has had the column since. */
  readonly isTakenOver: boolean;
}

export interface GameResult {
  readonly status: GameStatus;
  readonly players: readonly ColumnResult[];
}

/** One person's or bot's share of a column. Two spellings that are merged have one share. */
interface Share {
  readonly key: string;
  readonly holder: HolderSummary;
  readonly played: readonly number[];
  readonly hits: number;
  readonly isLast: boolean;
}

function isHalfOf(part: number, whole: number): boolean {
  return part > 0 && 2 * part >= whole;
}

function sharesOf({ holders, last }: ColumnSummary, personOf: PersonOf): Share[] {
  const shares = new Map<string, Share>();
  for (const [index, holder] of holders.entries()) {
    const { key } = personOf(holder);
    const before = shares.get(key);
    shares.set(key, {
      key,
      holder: before?.isLast ? before.holder : holder,
      played: [...(before?.played ?? []), ...holder.played].sort((a, b) => a - b),
      hits: holder.hits.reduce((all, hits) => all + hits, before?.hits ?? 0),
      isLast: index === last || before?.isLast === true,
    });
  }
  return [...shares.values()];
}

function firstRound({ played }: Share): number {
  return played[0] ?? Number.MAX_SAFE_INTEGER;
}

/** Whoever has at least half of the rounds. Of two halves, a person's goes before a bot's, and then the first. */
function ownerOf(shares: readonly Share[], rounds: number, roundsToCome: number): Share | undefined {
  return shares
    .filter(({ played, isLast }) => isHalfOf(played.length + (isLast ? roundsToCome : 0), rounds))
    .sort((a, b) => Number(a.holder.isBot) - Number(b.holder.isBot) || firstRound(a) - firstRound(b))[0];
}

function statusOf({ state, roundsDone, rounds }: GameSummary, peopleWithResult: number): GameStatus {
  if (state === 'unfinished') return 'unfinished';
  if (!isHalfOf(roundsDone, rounds)) return 'broken-off';
  return peopleWithResult >= 2 ? 'counts' : 'practice';
}

/** An unfinished game has no winner. Its results are those that it will have if everyone stays to the end. */
export function resultOf(game: GameSummary, personOf: PersonOf = peopleBy([])): GameResult {
  const { columns, state, rounds, roundsDone } = game;
  const shares = columns.map((column) => sharesOf(column, personOf));
  const roundsLeft = state === 'unfinished' ? rounds - roundsDone : 0;
  const owners = columns.map(({ hasLeft }, column) =>
    ownerOf(at(shares, column), roundsDone + roundsLeft, hasLeft ? 0 : roundsLeft),
  );

  // Someone with two columns gets one result: that of the column that they had first, or else the better.
  const people = new Map<string, number>();
  for (const column of range(columns.length).sort((a, b) => at(columns, a).place - at(columns, b).place)) {
    const owner = owners[column];
    if (!owner || owner.holder.isBot) continue;
    const rival = owners[people.get(owner.key) ?? -1];
    if (!rival || firstRound(owner) < firstRound(rival)) people.set(owner.key, column);
  }

  const status = statusOf(game, people.size);
  const players = columns.map(({ total, place }, column): ColumnResult => {
    const owner = owners[column];
    const last = at(
      at(shares, column).filter(({ isLast }) => isLast),
      0,
    );
    const { holder, played, hits } = owner ?? last;
    const { name, face, look, isBot } = holder;
    const hasResult = owner !== undefined && (isBot || people.get(owner.key) === column);
    const isWinner = hasResult && place === 1 && (status === 'counts' || status === 'practice');
    const isTakenOver = holder !== last.holder;
    return { name, face, look, isBot, total, place, hasResult, isWinner, played, hits, isTakenOver };
  });
  return { status, players };
}

export function peopleWithResult<Player extends ListedPlayer>(game: {
  readonly players: readonly Player[];
}): Player[] {
  return game.players.filter(({ hasResult, isBot }) => hasResult && !isBot);
}
