// What the book needs to know of a game. The index keeps it, so nothing here depends on what is written in the book.
import { at, unbalancedRounds, type RoundResult, type Sheet } from '../engine';
import type { GameState, ListedGame, ListedPlayer } from '../protocol/book';
import { faceOf } from '../protocol/faces';
import {
  holderOf,
  isRecordFinished,
  planOf,
  sheetOfRecord,
  type GameEnd,
  type GameRecord,
  type Holder,
} from '../record';

/** A person or a bot who has had a column, with the rounds that were dealt to them. */
export interface HolderSummary extends Pick<ListedPlayer, 'name' | 'face' | 'look' | 'isBot'> {
  /** From 0. */
  readonly played: readonly number[];
  /** Both by hand size, from one card upwards. */
  readonly rounds: readonly number[];
  readonly hits: readonly number[];
  /** A miss with unknown tricks is neither. */
  readonly overbids: number;
  readonly underbids: number;
}

export interface ColumnSummary {
  readonly total: number;
  readonly place: number;
  /** A bot that plays on for someone who left is not among them. Its rounds are nobody's. */
  readonly holders: readonly HolderSummary[];
  /** Who had the column last, as an index into `holders`, and whether they have left it to such a bot. */
  readonly last: number;
  readonly hasLeft: boolean;
}

export interface GameSummary extends Omit<
  ListedGame,
  'players' | 'note' | 'series' | 'status' | 'playedAt' | 'countedVersion'
> {
  readonly columns: readonly ColumnSummary[];
  /** When its last round was first scored, and when it was ended early, where the file says. */
  readonly scoredAt: string | null;
  readonly endedAt: string | null;
  /** A few characters for each round, by which a sheet that was carried over is recognised. */
  readonly fingerprints: readonly string[];
  readonly carriedRounds: number;
  /** The game up to each end that it was played on from, with the corrections that those rounds have had since. */
  readonly undoneEnds?: readonly GameSummary[];
}

function stateOf(record: GameRecord): GameState {
  if (!isRecordFinished(record)) return 'unfinished';
  return record.game.results.length < planOf(record).length ? 'ended-early' : 'finished';
}

function summariseHolder(record: GameRecord, sheet: Sheet, holder: Holder): HolderSummary {
  const { name, bot, face, column, look = column } = holder;
  const played = sheet.rows.flatMap(({ result, cells }, round) => {
    const cell = cells[column];
    const isOwn = cell && holderOf(record.holders, column, round) === holder;
    return isOwn ? [{ ...cell, round, cards: result.cards }] : [];
  });
  const bySize = Array.from({ length: Math.max(0, ...played.map(({ cards }) => cards)) }, (_, index) =>
    played.filter(({ cards }) => cards === index + 1),
  );
  return {
    name,
    face: faceOf({ name, face }, bot !== null),
    look,
    isBot: bot !== null,
    played: played.map(({ round }) => round),
    rounds: bySize.map((cells) => cells.length),
    hits: bySize.map((cells) => cells.filter(({ hit }) => hit).length),
    overbids: played.filter(({ bid, tricks }) => tricks !== null && bid > tricks).length,
    underbids: played.filter(({ bid, tricks }) => tricks !== null && bid < tricks).length,
  };
}

function summariseColumn(record: GameRecord, sheet: Sheet, column: number): ColumnSummary {
  const { all } = record.holders;
  const holders = all.filter((holder) => holder.column === column && holder.playsOnFor === undefined);
  const now = holderOf(record.holders, column);
  return {
    total: at(sheet.totals, column),
    place: at(sheet.places, column),
    holders: holders.map((holder) => summariseHolder(record, sheet, holder)),
    last: holders.indexOf(all[now.playsOnFor ?? -1] ?? now),
    hasLeft: now.playsOnFor !== undefined,
  };
}

function fingerprint({ dealer, bids, tricks }: RoundResult): string {
  const digit = (count: number | null | undefined): string => count?.toString(36) ?? '-';
  const cells = bids.map((bid, player) => digit(bid) + digit(tricks[player]));
  return (digit(dealer) + cells.join('')).replace(/-+$/, '');
}

function cutOffAt(record: GameRecord, { rounds, plan }: GameEnd): GameRecord {
  const results = record.game.results.slice(0, rounds);
  const adjustments = record.game.adjustments.filter(({ afterRounds }) => afterRounds <= rounds);
  const game = { ...record.game, results, adjustments, plan, endedEarly: true };
  return { ...record, game, ends: [] } as GameRecord;
}

export function summarise(record: GameRecord): GameSummary {
  const { id, title, startedAt, mode, rules, rulesName, carried } = record.header;
  const { results, startedWith, endedEarly } = record.game;
  const undoneEnds = [...new Map(record.ends?.map((end) => [end.rounds, end])).values()]
    .filter(({ rounds }) => (isRecordFinished(record) ? rounds < results.length : rounds <= results.length))
    .map((end) => summarise(cutOffAt(record, end)));
  const sheet = sheetOfRecord(record);
  return {
    id,
    title,
    startedAt,
    mode,
    rules,
    ...(rulesName && { rulesName }),
    startedWith,
    state: stateOf(record),
    roundsDone: results.length,
    rounds: planOf(record).length,
    unbalanced: unbalancedRounds(results),
    columns: record.players.map((_, column) => summariseColumn(record, sheet, column)),
    scoredAt: record.scoredAt[results.length - 1] ?? null,
    endedAt: (endedEarly && record.endedAt) || null,
    fingerprints: results.map(fingerprint),
    carriedRounds: carried?.results.length ?? 0,
    ...(undoneEnds.length > 0 && { undoneEnds }),
  };
}
