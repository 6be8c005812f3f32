import { faceOf, type Snapshot } from '../protocol';
import type { LastResult } from '../protocol/last-game';
import { sheetOfRecord, type GameRecord } from '../record';
import type { Room } from './room';
import { hasPlayedCards, resultsOf, type TableState } from './state';
import type { Viewer } from './viewer';

type SetAside = TableState['setAside'][number];

/** A review is asked for again and again while it is made, and the game's file is read only once. */
const loaded = new WeakMap<SetAside, GameRecord | null>();

function seatIn({ players }: SetAside, { token }: Viewer): number | null {
  const seat = players.findIndex((player) => player.token === token && !player.isNewcomer);
  return seat < 0 ? null : seat;
}

/** Someone with a seat gets their own last game. An onlooker gets the table's, unless that had another code. */
function lastSetAside({ state }: Room, viewer: Viewer): SetAside | undefined {
  const finished = state.setAside.filter(
    ({ gameId, isOver, roundsDone }) => isOver && roundsDone && gameId !== state.gameId,
  );
  const own = finished.find((game) => seatIn(game, viewer) !== null);
  if (viewer.playerId !== null) return own;
  const [latest] = finished;
  const mayWatch = viewer.isHost || latest?.code === null || latest?.code === state.code;
  return mayWatch ? latest : own;
}

function finishedAtTable({ stage, record }: Room): GameRecord | null {
  return stage === 'finished' && record && resultsOf(record).length > 0 ? record : null;
}

export function lastGameInfo(room: Room, viewer: Viewer): Snapshot['lastGame'] {
  const record = finishedAtTable(room);
  if (record) return { id: record.header.id, hasCards: hasPlayedCards(record) };
  const game = lastSetAside(room, viewer);
  return game && { id: game.gameId, hasCards: game.hasCards };
}

/** The latest finished game for this viewer, with the seat that they had in it. */
export function lastGameOf(room: Room, viewer: Viewer): { record: GameRecord; seat: number | null } | null {
  const atTable = finishedAtTable(room);
  if (atTable) return { record: atTable, seat: room.seatOf(viewer) };
  const game = lastSetAside(room, viewer);
  if (!game) return null;
  const record = loaded.get(game) ?? room.ports.store.loadGame(game.gameId);
  loaded.set(game, record);
  return record && { record, seat: seatIn(game, viewer) };
}

export function resultOf(record: GameRecord, you: number | null): LastResult {
  const { id, title, startedAt, mode, rules, rulesName } = record.header;
  const players = record.players.map(({ name, bot, face, look }, seat) => ({
    name,
    face: faceOf({ name, face }, bot !== null),
    look: look ?? seat,
  }));
  const { adjustments } = sheetOfRecord(record);
  return {
    id,
    title,
    startedAt,
    mode,
    rules,
    rulesName,
    players,
    results: resultsOf(record),
    adjustments,
    you,
  };
}
