import { checkRules, isFinished, MAX_PLAYERS, planToDeal, shuffleAndDeal } from '../engine';
import {
  checkName,
  isTooLong,
  MAX_TITLE_LENGTH,
  nameKey,
  tidyText,
  type ErrorCode,
  type RequestOf,
} from '../protocol';
import {
  checkHeader,
  FORMAT,
  FORMAT_VERSION,
  isRecordFinished,
  startRecord,
  type CardsRecord,
  type GameRecord,
  type Header,
} from '../record';
import { claimSeat } from './claims';
import { chairsOf } from './latecomers';
import type { Room } from './room';
import { faceOfPlayer, playersReturning, withBotNames } from './roster';
import { namedRulesOf, rulesNameOf } from './rules-name';
import { vacate } from './seats';
import { askOnlookersForCode } from './settings';
import type { Player, TableState } from './state';
import type { Viewer } from './viewer';

function newHeader(
  room: Room,
  game: Pick<Header, 'mode' | 'rules' | 'rulesName' | 'players' | 'dealer' | 'carried'>,
): Header {
  const startedAt = room.ports.clock.timestamp();
  // The date first, so that the files sort by it.
  const id = `${startedAt.slice(0, 10)}-${room.ports.newToken().slice(0, 12)}`;
  return { format: FORMAT, version: FORMAT_VERSION, id, startedAt, title: room.state.name, ...game };
}

function startWith(room: Room, players: readonly Player[]): ErrorCode | null {
  const { mode, rules, firstDealer } = room.state;
  const problem = checkRules(rules, players.length, mode);
  if (problem) return problem;
  const picked = players.findIndex(({ id }) => id === firstDealer);
  const dealer = picked >= 0 ? picked : room.ports.randomBelow(players.length);
  const people = players.map((player) => ({
    name: player.name,
    bot: player.level,
    face: faceOfPlayer(player),
    look: player.look,
  }));
  const rulesName = rulesNameOf(room.state);
  const record = startRecord(
    newHeader(room, { mode, rules, rulesName, players: people, dealer, carried: null }),
  );
  return room.setGame(record, { players });
}

/** The players of a dealt game who go on. With `sitters`, so do the people who sit out, as far as there are seats. */
function columnsStaying(
  record: CardsRecord,
  players: readonly Player[],
  sitters: boolean,
): readonly number[] {
  const { seating } = record.game;
  const waiting = players.flatMap(({ token, isNewcomer }, column) =>
    !seating.includes(column) && (isNewcomer || (sitters && token !== null)) ? column : [],
  );
  const staying = [...seating, ...waiting].slice(0, MAX_PLAYERS.cards);
  return chairsOf(record).filter((column) => staying.includes(column));
}

/** Who goes on to the next game: those still at the table, as they last sat. */
function playersStaying({ record, state }: Room, sitters = true): Player[] {
  const columns =
    record?.mode === 'cards' ? columnsStaying(record, state.players, sitters) : record?.game.seating;
  const seated = columns?.flatMap((column) => state.players[column] ?? []) ?? state.players;
  return withBotNames(seated).map((player) => ({ ...player, standIn: false, isNewcomer: false }));
}

export function start(room: Room): ErrorCode | null {
  return room.record ? 'already-started' : startWith(room, room.state.players);
}

/** Those who sat out at the end are not dealt in: they may have gone to bed. */
export function rematch(room: Room): ErrorCode | null {
  return room.stage === 'finished' ? startWith(room, playersStaying(room, false)) : 'not-finished';
}

/** An unfinished game stays in the cabin book, and can be continued from there. */
export function toLobby(room: Room): ErrorCode | null {
  return room.setGame(null, room.state.waitingLobby ?? { players: playersStaying(room) });
}

/** Whether bots would be left to play on, alone, a game that was begun by people. */
function isLastPerson({ record, isGameOver, state }: Room, player: Player): boolean {
  if (record?.mode !== 'cards' || isGameOver || player.kind !== 'human') return false;
  const others = state.players.filter(({ id }) => id !== player.id);
  return others.every(({ kind }) => kind === 'bot') && record.header.players.some(({ bot }) => bot === null);
}

/** When the last person goes, the game is put aside with the seat still theirs. */
export function giveUpSeat(room: Room, player: Player): null {
  if (isLastPerson(room, player)) toLobby(room);
  return vacate(room, player);
}

export function dealRound(room: Room): ErrorCode | null {
  if (room.record?.mode !== 'cards') return room.record ? 'wrong-phase' : 'not-started';
  const { game } = room.record;
  if (isFinished(game)) return 'game-over';
  const deal = shuffleAndDeal(game.rules, game.seating.length, planToDeal(game), room.ports.randomBelow);
  return room.commit({ type: 'deal', ...deal });
}

/** A round that is scored stands. */
export function redeal(room: Room): ErrorCode | null {
  const isScored = room.record?.mode === 'cards' && room.record.game.round?.phase === 'done';
  return isScored ? 'wrong-phase' : dealRound(room);
}

export function endGame(room: Room): ErrorCode | null {
  // The last trick is played, and only its holds stand between the players and the result.
  if (room.isGameOver && room.holds.current) {
    room.holds.endAll();
    return room.update({ paused: false });
  }
  return room.commit({ type: 'end' }) ?? room.update({ paused: false });
}

/** A correction is a detour, from which `toLobby` leads back to the table as it was. */
function openForCorrection(room: Room, record: GameRecord): ErrorCode | null {
  const { mode, rules, firstDealer, waitingLobby } = room.state;
  const lobby = { players: playersStaying(room), mode, rules, firstDealer };
  const { code, namedRules } = room.state;
  return takeOver(room, record, {
    code,
    namedRules,
    waitingLobby: waitingLobby ?? (lobby.players.length > 0 ? lobby : null),
  });
}

/** A token gets its old seat back. A name alone is no proof, so it only asks for the seat. */
function takeOver(room: Room, record: GameRecord, changes: Partial<TableState> = {}): ErrorCode | null {
  const before = room.state;
  const names = new Map([...room.viewers].map((viewer) => [viewer, room.player(viewer.playerId)?.name]));
  const aside = before.setAside.find(({ gameId }) => gameId === record.header.id);
  const players = playersReturning(record, aside?.players ?? [], room.ports.newToken);
  const code = before.code ?? aside?.code ?? null;
  const error = room.setGame(record, {
    players,
    code,
    mode: record.mode,
    rules: record.header.rules,
    namedRules: namedRulesOf(record.header),
    ...changes,
  });
  if (error) return error;

  // A request for a seat in one game is none for the same chair in another.
  for (const viewer of room.viewers) viewer.claim = null;
  for (const [viewer, name] of names) {
    // Nobody needs a seat at a pad that is only being corrected.
    if (room.isGameOver) continue;
    const namesake = name && players.find((player) => nameKey(player.name) === nameKey(name));
    if (namesake && (namesake.kind !== 'bot' || namesake.left) && !room.viewerOf(namesake.id))
      claimSeat(room, viewer, { type: 'claim', player: namesake.id });
  }
  if (room.state.code !== before.code) askOnlookersForCode(room);
  return null;
}

/** The unfinished games that a manager may continue. For a phone, those are the ones that it has a seat in. */
export function gamesWaitingFor({ state }: Room, { isHost, token }: Viewer): TableState['setAside'] {
  return state.setAside.filter(
    ({ gameId, isOver, players }) =>
      gameId !== state.gameId && !isOver && (isHost || players.some((player) => player.token === token)),
  );
}

/** A finished pad may be opened again, to correct it. */
export function resume(room: Room, id: string): ErrorCode | null {
  if (room.record?.header.id === id) return null;
  const record = room.ports.store.loadGame(id);
  if (!record) return 'no-such-game';
  if (!isRecordFinished(record)) return takeOver(room, record);
  return record.mode === 'cards' ? 'game-over' : openForCorrection(room, record);
}

export function carryOver(room: Room, request: RequestOf<'carry-over'>): ErrorCode | null {
  if (room.stage === 'playing') return 'already-started';
  const { mode, rules, dealer, sheet } = request;
  const players = request.players.map((player) => ({ ...player, name: tidyText(player.name) }));
  if (mode === 'pad' && players.some(({ bot }) => bot)) return 'no-bots-on-pad';
  const names = players.map(({ name }) => name);
  const nameProblem = names.map((name, index) => checkName(name, names.slice(0, index))).find(Boolean);
  const carried = { ...sheet, results: sheet.results.map((result) => ({ ...result, carried: true })) };
  const rulesName = tidyText(request.rulesName ?? '') || undefined;
  if (rulesName && isTooLong(rulesName, MAX_TITLE_LENGTH)) return 'name-too-long';
  const header = newHeader(room, { mode, rules, rulesName, players, dealer, carried });
  return nameProblem ?? checkHeader(header) ?? takeOver(room, startRecord(header));
}
