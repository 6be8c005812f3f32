import { at, awaitedIn, checkRules, padViewFor, planAsDealt, schedule, viewFor } from '../engine';
import { PROTOCOL, type Info, type ManageInfo, type PlayerInfo, type Snapshot } from '../protocol';
import { faceOf } from '../protocol/faces';
import { factsOf, bustAndMoods } from '../story';
import { controllersSeat, manages } from './controls';
import { gamesWaitingFor } from './games';
import { hasOwnHints } from './hints';
import { lastGameInfo } from './last-game';
import { padChanges } from './moves';
import { networkState } from './network';
import { hasDisplay, onlookers } from './onlookers';
import type { Room } from './room';
import { faceOfPlayer } from './roster';
import { namesOf } from './roster';
import { rulesNameOf } from './rules-name';
import { lastTakenBack, offerToManager, offerToPlayer } from './take-backs';
import type { Viewer } from './viewer';

/** The picked address while it exists, else the likeliest, else this machine alone. */
export function tableOrigin({ ports, state }: Room): string {
  const { port, addresses } = ports.network();
  const chosen = addresses.find(({ address }) => address === state.address) ?? addresses[0];
  return `http://${chosen?.address ?? '127.0.0.1'}:${port}`;
}

export function joinUrl(room: Room): string {
  const { code } = room.state;
  return `${tableOrigin(room)}/${code === null ? '' : `?code=${code}`}`;
}

export function infoOf({ state, stage }: Room): Info {
  const { id, name, mode, code } = state;
  const open = code === null ? { stage, mode, players: state.players.map((player) => player.name) } : {};
  return {
    app: 'bondebridge',
    protocols: [PROTOCOL],
    id,
    name,
    private: code !== null,
    ...open,
  };
}

function manageInfo(room: Room, manager: Viewer): ManageInfo {
  const { viewers, ports, state, reached } = room;
  const claims = [...viewers].flatMap(({ claim }) =>
    claim?.status === 'waiting'
      ? [{ id: claim.id, player: claim.player, name: claim.name, scorer: claim.scorer }]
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
    setAside: gamesWaitingFor(room, manager).map(({ gameId, players, roundsDone, code }) => {
      return { game: gameId, players: namesOf(players), roundsDone, private: code !== null };
    }),
    lobbyWaits: state.waitingLobby !== null,
    seatlessController: controllersSeat(state) ? undefined : state.controls?.name,
    takeBack: offerToManager(room),
    outdated: [],
  };
}

type Views = Pick<Snapshot, 'game' | 'pad'>;

function viewsFor({ record }: Room, player: number | null): Views {
  return {
    game: record?.mode === 'cards' ? viewFor(record.game, player) : null,
    pad: record?.mode === 'pad' ? padViewFor(record.game, player) : null,
  };
}

function planAndAwaited(
  { record, state, isStopped }: Room,
  { game, pad }: Views,
): Pick<Snapshot, 'plan' | 'awaited'> {
  if (!record) {
    const { rules, players, mode } = state;
    return {
      plan: checkRules(rules, players.length, mode) ? [] : schedule(rules, players.length),
      awaited: [],
    };
  }
  const plan = record.mode === 'cards' ? planAsDealt(record.game) : (pad?.plan ?? []);
  const seating = pad?.seating ?? game?.round?.seating ?? [];
  return { plan, awaited: isStopped ? [] : awaitedIn((pad ?? game)?.round ?? null, seating) };
}

function fates({ holds }: Room, views: Views, plan: Snapshot['plan']): Pick<Snapshot, 'bust' | 'moods'> {
  const facts = factsOf({ ...views, plan, hold: holds.current });
  return facts ? bustAndMoods(facts) : { bust: [], moods: [] };
}

function seatsOf(room: Room): PlayerInfo[] {
  return room.state.players.map((player) => {
    const { id, name, kind, level, look, standIn, left } = player;
    const face = faceOfPlayer(player);
    const away = kind === 'human' && !room.viewerOf(id);
    const hints = (room.state.mode === 'cards' && hasOwnHints(room.state, player)) || undefined;
    return { id, name, kind, level, look, face, away, standIn, left, hints };
  });
}

/** Whoever has come or gone since a game ended, it is shown with those who played it. */
function whoPlayed({ record, state }: Room, seats: readonly PlayerInfo[]): PlayerInfo[] {
  return (record?.players ?? []).map(({ name, bot, face }, index) => {
    const seat = { ...at(seats, index), face: faceOf({ name, face }, bot !== null) };
    if (bot) return { ...seat, name, kind: 'bot', level: bot, away: false };
    if (seat.kind !== 'bot' && !state.players[index]?.isNewcomer) return { ...seat, name };
    const isDealt = state.mode === 'cards';
    return { ...seat, name, kind: isDealt ? 'human' : 'guest', level: null, away: isDealt, left: false };
  });
}

/** Works out once what all viewers share, and returns what completes it for each. */
export function snapshotsOf(room: Room): (viewer: Viewer) => Snapshot {
  const { state, record } = room;
  const table: Snapshot['table'] = {
    id: state.id,
    name: state.name,
    mode: state.mode,
    stage: room.stage,
    rules: state.rules,
    rulesName: record ? record.header.rulesName : rulesNameOf(state),
    rulesProblem: record ? null : checkRules(state.rules, state.players.length, state.mode),
    pace: state.pace,
    hints: state.hints,
    takeBacks: state.takeBacks,
    code: state.code,
    joinUrl: joinUrl(room),
    wifi: state.wifi,
    network: networkState(room),
    firstDealer: state.firstDealer,
    controller: controllersSeat(state)?.id ?? null,
    paused: room.diskProblem ?? (state.paused ? 'host' : null),
    gameId: state.gameId,
    hasDisplay: hasDisplay(room),
  };
  const seats = seatsOf(room);
  const players = room.isGameOver ? whoPlayed(room, seats) : seats;
  const publicViews = viewsFor(room, null);
  const { plan, awaited } = planAndAwaited(room, publicViews);
  const { bust, moods } = fates(room, publicViews, plan);
  const takenBack = lastTakenBack(room);
  return (viewer) => {
    const player = room.seatOf(viewer);
    const nextSeat = player === null ? (room.indexOf(viewer.playerId) ?? undefined) : undefined;
    const { game, pad } = player === null ? publicViews : viewsFor(room, player);
    const isManager = manages(state, viewer);
    const claim = viewer.claim && {
      player: viewer.claim.player,
      status: viewer.claim.status,
      scorer: viewer.claim.scorer,
    };
    return {
      type: 'snapshot',
      table,
      players,
      seats: room.isGameOver ? seats : undefined,
      you: { player, nextSeat, manages: isManager, isHost: viewer.isHost, claim },
      plan,
      awaited,
      bust,
      moods,
      game,
      pad,
      padRevision: record?.mode === 'pad' ? padChanges(record).length : 0,
      lastGame: lastGameInfo(room, viewer),
      book: room.ports.book?.status(),
      hold: room.holds.current,
      prompt: room.promptFor(player),
      takeBack: offerToPlayer(room, player),
      takenBack,
      manage: isManager ? { ...manageInfo(room, viewer), onlookers: onlookers(room).length } : null,
    };
  };
}
