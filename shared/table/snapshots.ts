import type { ColumnResult } from '../book/result';
import { at, awaitedIn, checkRules, schedule } from '../engine';
import {
  PROTOCOL,
  roundOf,
  seatingOf,
  type Info,
  type ManageInfo,
  type PlayerInfo,
  type Snapshot,
} from '../protocol';
import { planOf, viewsOf } from '../record';
import { factsOf, bustAndMoods } from '../story';
import { sittingOut } from './chairs';
import type { TableContext } from './context';
import { gamesWaitingFor, isLastPerson } from './games';
import { rulesNameOf } from './house-rules';
import { lastGameInfo } from './last-game';
import { padChanges } from './moves';
import { joinUrl, networkState } from './network';
import { namesOf, type Player } from './players';
import { holdsControls, manages, personWithId } from './roster';
import type { TableState } from './state';
import { seatMovesFor } from './seat-moves';
import { tableResultOf } from './table-result';
import { lastTakenBack, offerToManager, offerToPlayer } from './take-backs';
import { hasDisplay, onlookers, type Viewer } from './viewer';

export function infoOf({ state, stage, players }: TableContext): Info {
  const { id, name, mode, code } = state;
  const open = code === null ? { stage, mode, players: namesOf(players) } : {};
  return {
    app: 'bondebridge',
    protocols: [PROTOCOL],
    id,
    name,
    private: code !== null,
    ...open,
  };
}

/** Undefined also while the holder has no seat. */
function controllersSeat({ players, state }: TableContext): Player | undefined {
  return players.find(({ person }) => person?.id === state.controller);
}

function managersOf(table: TableContext): Snapshot['table']['managers'] {
  const { state } = table;
  const viewers = [...table.viewers];
  const hosts = viewers.filter(({ isHost }) => isHost);
  const [name = null] = hosts.flatMap(({ playerId }) => table.player(playerId)?.name ?? []);
  const host = { name, isHost: true, away: hosts.length === 0 };
  const controller = controllersSeat(table) ?? personWithId(state, state.controller);
  const holders = viewers.filter(({ token }) => holdsControls(state, token));
  if (!controller || holders.some(({ isHost }) => isHost)) return [host];
  return [{ name: controller.name, isHost: false, away: holders.length === 0 }, host];
}

function firstPhone(table: TableContext): string | undefined {
  if (table.record || table.state.controller !== null) return undefined;
  return table.players.find(({ id }) => table.viewerOf(id)?.isHost === false)?.id;
}

function manageInfo(table: TableContext, manager: Viewer): ManageInfo {
  const { viewers, ports, state, reached } = table;
  const claims = [...viewers].flatMap(({ claim }) =>
    claim?.status === 'waiting'
      ? [
          {
            id: claim.id,
            player: claim.player,
            name: claim.name,
            scorer: claim.scorer,
            loan: claim.loan,
            beside: claim.beside,
          },
        ]
      : [],
  );
  const { platform, fileProblems } = ports;
  return {
    claims,
    addresses: ports.network().addresses.map(({ address, adapter }) => ({ address, adapter })),
    houseRules: state.houseRules,
    reached,
    platform,
    fileProblems,
    setAside: gamesWaitingFor(table, manager).map(({ gameId, columns, roundsDone, code }) => {
      return { game: gameId, players: columns.map(({ name }) => name), roundsDone, private: code !== null };
    }),
    lobbyWaits: state.waitingLobby !== null,
    seatlessController: controllersSeat(table) ? undefined : personWithId(state, state.controller)?.name,
    firstPhone: firstPhone(table),
    onlookers: onlookers(state, viewers).length,
    withheldWifi: (manager.isHost && !table.isWifiConfirmed && state.wifi) || undefined,
    takeBack: offerToManager(table),
    outdated: [],
  };
}

type Views = Pick<Snapshot, 'game' | 'pad'>;

/** The game that would start now. */
function planInLobby({ rules, seats, mode }: TableState): Snapshot['plan'] {
  return checkRules(rules, seats.length, mode) ? [] : schedule(rules, seats.length);
}

function fates(
  { holds }: TableContext,
  views: Views,
  plan: Snapshot['plan'],
): Pick<Snapshot, 'bust' | 'moods'> {
  const facts = factsOf({ ...views, plan, hold: holds.current });
  return facts ? bustAndMoods(facts) : { bust: [], moods: [] };
}

function seatsOf(table: TableContext): PlayerInfo[] {
  const out = sittingOut(table);
  return table.players.map((player) => {
    const { id, name, kind, level, look, face, standIn, person } = player;
    const away = kind === 'human' && !table.viewerOf(id);
    const left = kind === 'bot' && person !== undefined;
    const hints = (table.state.mode === 'cards' && kind !== 'bot' && person?.hints) || undefined;
    const noDevice = (away && !person?.token) || undefined;
    const lent = person?.loanToken !== undefined || undefined;
    const next = {
      sitsOut: out.includes(id) || undefined,
      isLastPerson: isLastPerson(table, player) || undefined,
    };
    return { id, name, kind, level, look, face, away, standIn, left, hints, noDevice, lent, ...next };
  });
}

/** Whoever has come or gone, a game that is over is shown with those whom its result names. */
function whoPlayed(
  { record, state, players }: TableContext,
  seats: readonly PlayerInfo[],
  named: readonly ColumnResult[],
): PlayerInfo[] {
  return named.map(({ name, face, isBot, isTakenOver }, index) => {
    const seat = { ...at(seats, index), face };
    const level = record?.holders.all.find((holder) => holder.column === index && holder.bot)?.bot ?? null;
    if (isBot) return { ...seat, name, kind: 'bot', level, away: false };
    if (seat.kind !== 'bot' && !players[index]?.isNewcomer && !isTakenOver) return { ...seat, name };
    const isDealt = state.mode === 'cards';
    return { ...seat, name, kind: isDealt ? 'human' : 'guest', level: null, away: isDealt, left: false };
  });
}

/** Works out once what all viewers share, and returns what completes it for each. */
export function snapshotsOf(table: TableContext): (viewer: Viewer) => Snapshot {
  const { state, record } = table;
  const tableInfo: Snapshot['table'] = {
    id: state.id,
    name: state.name,
    mode: state.mode,
    stage: table.stage,
    rules: state.rules,
    rulesName: record ? record.header.rulesName : rulesNameOf(state),
    rulesProblem: record ? null : checkRules(state.rules, state.seats.length, state.mode),
    pace: state.pace,
    hints: state.hints,
    takeBacks: state.takeBacks,
    code: state.code,
    joinUrl: joinUrl(table),
    wifi: table.isWifiConfirmed ? state.wifi : null,
    network: networkState(table),
    firstDealer: state.firstDealer,
    controller: controllersSeat(table)?.id ?? null,
    paused: table.diskProblem ?? (state.paused ? 'host' : null),
    gameId: state.gameId,
    hasDisplay: record !== null && hasDisplay(state, table.viewers),
    managers: managersOf(table),
  };
  const seats = seatsOf(table);
  const counted = record && tableResultOf(table, record);
  const players = counted && table.isGameOver ? whoPlayed(table, seats, counted.players) : seats;
  const publicViews = viewsOf(record, null);
  const plan = record ? planOf(record) : planInLobby(state);
  const awaited = table.isStopped
    ? []
    : awaitedIn(roundOf(publicViews), seatingOf({ ...publicViews, players }));
  const { bust, moods } = fates(table, publicViews, plan);
  const takenBack = lastTakenBack(table);
  return (viewer) => {
    const player = table.columnOf(viewer);
    const nextSeat = player === null ? (table.indexOf(viewer.playerId) ?? undefined) : undefined;
    const { game, pad } = player === null ? publicViews : viewsOf(record, player);
    const isManager = manages(state, viewer);
    const claim = viewer.claim && {
      player: viewer.claim.player,
      status: viewer.claim.status,
      scorer: viewer.claim.scorer,
      loan: viewer.claim.loan,
    };
    return {
      type: 'snapshot',
      table: tableInfo,
      players,
      seats: table.isGameOver ? seats : undefined,
      you: { player, nextSeat, manages: isManager, isHost: viewer.isHost, claim },
      plan,
      awaited,
      bust,
      moods,
      game,
      pad,
      result: counted?.result,
      padRevision: padChanges(record).length,
      lastGame: lastGameInfo(table, viewer),
      book: table.ports.book?.status(),
      hold: table.holds.current,
      prompt: table.promptFor(player),
      takeBack: offerToPlayer(table, player),
      takenBack,
      seatMoves: seatMovesFor(state, viewer),
      manage: isManager ? manageInfo(table, viewer) : null,
    };
  };
}
