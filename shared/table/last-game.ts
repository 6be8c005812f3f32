import { profileOf } from '../book/standings';
import type { Snapshot } from '../protocol';
import type { LastResult } from '../protocol/last-game';
import type { GameRecord } from '../record';
import type { TableContext } from './context';
import { tableResultOf } from './table-result';
import { personWithToken } from './roster';
import { hasPlayedCards, type PastGame, type TableState } from './state';
import type { Viewer } from './viewer';

/** A review is asked for again and again while it is made, and the game's file is read only once. */
const loaded = new WeakMap<PastGame, GameRecord | null>();

export function columnIn(state: TableState, { columns }: PastGame, { token }: Viewer): number | null {
  const id = personWithToken(state, token)?.id;
  const column = columns.findIndex(({ person }) => person === id);
  return column < 0 ? null : column;
}

/** Someone with a seat gets their own last game. An onlooker gets the table's, unless that had another code. */
function lastPastGame({ state, pastGames }: TableContext, viewer: Viewer): PastGame | undefined {
  const finished = pastGames.filter(({ isOver, roundsDone }) => isOver && roundsDone);
  const own = finished.find((game) => columnIn(state, game, viewer) !== null);
  if (viewer.playerId !== null) return own;
  const [latest] = finished;
  const mayWatch = viewer.isHost || latest?.code === null || latest?.code === state.code;
  return mayWatch ? latest : own;
}

function finishedAtTable({ stage, record }: TableContext): GameRecord | null {
  return stage === 'finished' && record && record.game.results.length > 0 ? record : null;
}

export function lastGameInfo(table: TableContext, viewer: Viewer): Snapshot['lastGame'] {
  const record = finishedAtTable(table);
  if (record) return { id: record.header.id, hasCards: hasPlayedCards(record) };
  const game = lastPastGame(table, viewer);
  return game && { id: game.gameId, hasCards: game.hasCards };
}

/** The latest finished game for this viewer, with the seat that they had in it. */
export function lastGameOf(
  table: TableContext,
  viewer: Viewer,
): { record: GameRecord; seat: number | null } | null {
  const atTable = finishedAtTable(table);
  if (atTable) return { record: atTable, seat: table.columnOf(viewer) };
  const game = lastPastGame(table, viewer);
  if (!game) return null;
  const record = loaded.get(game) ?? table.ports.store.loadGame(game.gameId);
  loaded.set(game, record);
  return record && { record, seat: columnIn(table.state, game, viewer) };
}

export function lastResultOf(table: TableContext, record: GameRecord, you: number | null): LastResult {
  const { id, title, startedAt, mode, rules, rulesName } = record.header;
  const { results, adjustments } = record.game;
  const { result, players } = tableResultOf(table, record);
  return {
    id,
    title,
    startedAt,
    mode,
    rules,
    rulesName,
    players: players.map(profileOf),
    results,
    adjustments,
    result,
    you,
  };
}
