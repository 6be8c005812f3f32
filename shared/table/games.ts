import { at, checkRules, isFinished, MAX_PLAYERS, planToDeal, shuffleAndDeal } from '../engine';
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
  extendRecord,
  FORMAT,
  FORMAT_VERSION,
  isRecordFinished,
  startRecord,
  type GameRecord,
  type Header,
} from '../record';
import { chairsOf, sittingOut } from './chairs';
import { claimSeat } from './claims';
import type { TableContext } from './context';
import { rulesNameOf } from './house-rules';
import { columnIn } from './last-game';
import { playersOf, seatingOnReturn, seatsForNextGame, type Player } from './players';
import { vacate } from './seats';
import { askOnlookersForCode } from './settings';
import type { PastGame, TableSeat, TableState } from './state';
import type { Viewer } from './viewer';

function newHeader(
  table: TableContext,
  game: Pick<
    Header,
    'mode' | 'rules' | 'rulesName' | 'players' | 'dealer' | 'carried' | 'otherHolders' | 'sittingOut'
  >,
): Header {
  const startedAt = table.ports.clock.timestamp();
  // The date first, so that the files sort by it.
  const id = `${startedAt.slice(0, 10)}-${table.ports.newToken().slice(0, 12)}`;
  return { format: FORMAT, version: FORMAT_VERSION, id, startedAt, title: table.state.name, ...game };
}

/** `resting` has the ids of the seats that begin the game sitting out. */
function startWith(
  table: TableContext,
  seats: readonly TableSeat[],
  resting: readonly string[],
): ErrorCode | null {
  const { mode, rules, firstDealer } = table.state;
  const players = playersOf({ ...table.state, seats }, null);
  const out = players.flatMap(({ id }, column) => (mode === 'cards' && resting.includes(id) ? column : []));
  const seating = [...players.keys()].filter((column) => !out.includes(column));
  const problem = checkRules(rules, seating.length, mode);
  if (problem) return problem;
  const picked = seating.find((column) => at(players, column).id === firstDealer);
  const header = newHeader(table, {
    mode,
    rules,
    rulesName: rulesNameOf(table.state),
    players: players.map(({ name, level, face, look }) => ({ name, bot: level, face, look })),
    dealer: picked ?? at(seating, table.ports.randomBelow(seating.length)),
    carried: null,
    ...(out.length > 0 && { sittingOut: out }),
  });
  return table.setGame(startRecord(header), { seats, columns: seats.map(({ person }) => person) });
}

/** Who goes on to the next game, as they last sat. A person who sits out stays at the table; such a bot does not. */
function playersStaying(table: TableContext): readonly Player[] {
  const { record, players } = table;
  if (!record) return players;
  const out = sittingOut(table);
  return (record.mode === 'cards' ? chairsOf(record) : record.game.seating)
    .map((column) => at(players, column))
    .filter(({ id, kind }) => kind !== 'bot' || !out.includes(id));
}

/** The lobby has a seat only for as many as can play. Those who sit out give way, the one with the controls last. */
function seatsStaying(table: TableContext): readonly TableSeat[] {
  const { mode, controller } = table.state;
  const [staying, out] = [playersStaying(table), sittingOut(table)];
  const rank = ({ id, person }: Player): number =>
    !out.includes(id) ? 0 : person?.id === controller ? 1 : 2;
  const seated = [...staying].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_PLAYERS[mode]);
  return seatsForNextGame(staying.filter((player) => seated.includes(player)));
}

export function start(table: TableContext, sitOut: readonly string[] = []): ErrorCode | null {
  return table.record ? 'already-started' : startWith(table, table.state.seats, sitOut);
}

/** Those who sit out may have gone to bed, so they get cards only once they say that they are back. */
export function rematch(table: TableContext, sitOut: readonly string[] = []): ErrorCode | null {
  if (table.stage !== 'finished') return 'not-finished';
  return startWith(table, seatsForNextGame(playersStaying(table)), [...sittingOut(table), ...sitOut]);
}

/** An unfinished game stays in the cabin book, and can be continued from there. */
export function toLobby(table: TableContext): ErrorCode | null {
  return table.setGame(null, table.state.waitingLobby ?? { seats: seatsStaying(table) });
}

/** Whether bots would be left to play on, alone, a game that was begun by people. */
export function isLastPerson({ record, isGameOver, players }: TableContext, player: Player): boolean {
  if (record?.mode !== 'cards' || isGameOver || player.kind !== 'human') return false;
  const others = players.filter(({ id }) => id !== player.id);
  return others.every(({ kind }) => kind === 'bot') && record.header.players.some(({ bot }) => bot === null);
}

/** When the last person goes, the game is put aside with the seat still theirs. */
export function giveUpSeat(table: TableContext, player: Player): null {
  if (isLastPerson(table, player)) toLobby(table);
  return vacate(table, player);
}

export function dealRound(table: TableContext): ErrorCode | null {
  const record = table.dealtGame;
  if (typeof record === 'string') return record;
  const { game } = record;
  if (isFinished(game)) return 'game-over';
  const deal = shuffleAndDeal(game.rules, game.seating.length, planToDeal(game), table.ports.randomBelow);
  return table.commit({ type: 'deal', ...deal });
}

/** A round that is scored stands. */
export function redeal(table: TableContext): ErrorCode | null {
  const isScored = table.record?.mode === 'cards' && table.record.game.round?.phase === 'done';
  return isScored ? 'wrong-phase' : dealRound(table);
}

export function endGame(table: TableContext): ErrorCode | null {
  // The last trick is played, and only its holds stand between the players and the result.
  if (table.isGameOver && table.holds.current) {
    table.holds.endAll();
    return table.update({ paused: false });
  }
  return table.commit({ type: 'end' }) ?? table.update({ paused: false });
}

/** A correction is a detour, from which `toLobby` leads back to the table as it was. */
function openForCorrection(table: TableContext, record: GameRecord): ErrorCode | null {
  const { mode, rules, firstDealer, waitingLobby } = table.state;
  const lobby = { seats: seatsStaying(table), mode, rules, firstDealer };
  const { code, namedRules } = table.state;
  return takeOver(table, record, {
    code,
    namedRules,
    waitingLobby: waitingLobby ?? (lobby.seats.length > 0 ? lobby : null),
  });
}

/** A token gets its old seat back. A name alone is no proof, so it only asks for the seat. */
function takeOver(
  table: TableContext,
  record: GameRecord,
  changes: Partial<TableState> = {},
): ErrorCode | null {
  const before = table.state;
  const names = new Map([...table.viewers].map((viewer) => [viewer, table.player(viewer.playerId)?.name]));
  const { id, mode, rules, rulesName } = record.header;
  const past = before.pastGames.find(({ gameId }) => gameId === id);
  const code = before.code ?? past?.code ?? null;
  // A game brings the name of its rules along, also to a host who has never kept them.
  const namedRules = rulesName ? { name: rulesName, rules } : null;
  const state = { ...before, code, mode, rules, namedRules, waitingLobby: null, ...changes };
  const seating = seatingOnReturn(state, record, past?.columns ?? [], table.ports.newToken);
  const error = table.setGame(record, { ...state, ...seating });
  if (error) return error;

  // A request for a seat in one game is none for the same chair in another.
  for (const viewer of table.viewers) viewer.claim = null;
  for (const [viewer, name] of names) {
    // Nobody needs a seat at a pad that is only being corrected.
    if (table.isGameOver) continue;
    const namesake = name && table.players.find((player) => nameKey(player.name) === nameKey(name));
    if (namesake && namesake.person && !table.viewerOf(namesake.id))
      claimSeat(table, viewer, { type: 'claim', player: namesake.id });
  }
  if (table.state.code !== before.code) askOnlookersForCode(table);
  return null;
}

/** The unfinished games that a manager may continue. For a phone, those are the ones that it has a seat in. */
export function gamesWaitingFor({ state, pastGames }: TableContext, viewer: Viewer): PastGame[] {
  return pastGames.filter(
    (game) => !game.isOver && (viewer.isHost || columnIn(state, game, viewer) !== null),
  );
}

/** A finished pad may be opened again, to correct it. */
export function resume(table: TableContext, id: string): ErrorCode | null {
  if (table.record?.header.id === id) return null;
  const record = table.ports.store.loadGame(id);
  if (!record) return 'no-such-game';
  if (!isRecordFinished(record)) return takeOver(table, record);
  return record.mode === 'cards' ? 'game-over' : openForCorrection(table, record);
}

export function carryOver(table: TableContext, request: RequestOf<'carry-over'>): ErrorCode | null {
  if (table.stage === 'playing') return 'already-started';
  const { mode, rules, dealer, sheet } = request;
  const players = request.players.map(({ name, bot, face, left }) => ({
    name: tidyText(name),
    bot: left ? null : bot,
    face,
  }));
  if (mode === 'pad' && request.players.some(({ bot }) => bot)) return 'no-bots-on-pad';
  const names = players.map(({ name }) => name);
  const nameProblem = names.map((name, index) => checkName(name, names.slice(0, index))).find(Boolean);
  const carried = { ...sheet, results: sheet.results.map((result) => ({ ...result, carried: true })) };
  const rulesName = tidyText(request.rulesName ?? '') || undefined;
  if (rulesName && isTooLong(rulesName, MAX_TITLE_LENGTH)) return 'name-too-long';
  const otherHolders = request.otherHolders?.map((holder) => ({ ...holder, name: tidyText(holder.name) }));
  const header = newHeader(table, { mode, rules, rulesName, players, dealer, carried, otherHolders });
  const problem =
    nameProblem ?? otherHolders?.map(({ name }) => checkName(name, [])).find(Boolean) ?? checkHeader(header);
  if (problem) return problem;
  const record = request.players.reduce((before, { bot, left }, player) => {
    const outcome = left && extendRecord(before, { type: 'rename', player, name: at(names, player), bot });
    return outcome && outcome.ok ? outcome.state : before;
  }, startRecord(header));
  return takeOver(table, record);
}
