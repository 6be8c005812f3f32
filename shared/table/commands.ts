import type { ErrorCode, HostRequest, ManagerRequest, Request } from '../protocol';
import { isHostRequest, isManagerRequest } from '../protocol/requests';
import { tidyWifi } from '../protocol/wifi';
import { answerClaim, claimSeat } from './claims';
import { controlsFor, manages } from './controls';
import {
  carryOver,
  endGame,
  gamesWaitingFor,
  giveUpSeat,
  redeal,
  rematch,
  resume,
  start,
  toLobby,
} from './games';
import { allowHints } from './hints';
import { sitOut } from './latecomers';
import { makeMove, writeOnPad } from './moves';
import type { Question } from './questions';
import type { Room } from './room';
import {
  addBot,
  addGuest,
  correctName,
  giveToBot,
  join,
  rename,
  reorder,
  setFace,
  takeSeatFrom,
} from './seats';
import { configure, deleteHouseRules, saveHouseRules, setRules } from './settings';
import { takeBack } from './take-backs';
import type { Viewer } from './viewer';

/** A request that may change the table. */
export type Command = Exclude<Request, Question | { type: 'ping' }>;
type OwnCommand = Exclude<Command, ManagerRequest | HostRequest>;
type CommandAboutPlayer = Extract<ManagerRequest, { player: string | null }>;

function runOwn(room: Room, viewer: Viewer, command: OwnCommand): ErrorCode | null {
  if (command.type === 'join') return join(room, viewer, command);
  if (command.type === 'claim') return claimSeat(room, viewer, command);
  if (command.type === 'cancel-claim') return (viewer.claim = null);
  if (command.type === 'set-face') {
    const { face, player: id = viewer.playerId } = command;
    if (id !== viewer.playerId && !manages(room.state, viewer)) return 'not-allowed';
    const sitter = room.player(id);
    if (!sitter) return id === null ? 'not-seated' : 'no-such-player';
    return setFace(room, sitter, face);
  }
  if (command.type === 'sit-out') return sitOut(room, viewer, command);
  if (command.type === 'take-back') return takeBack(room, viewer, command.play);

  // The seat comes from the connection, never from the message.
  const player = room.player(viewer.playerId);
  const seat = room.indexOf(viewer.playerId);
  if (!player || seat === null) return 'not-seated';
  if (command.type === 'rename') return rename(room, player, command.name);
  if (command.type === 'leave') {
    viewer.playerId = null;
    return giveUpSeat(room, player);
  }
  const error = makeMove(
    room,
    seat,
    command.prompt,
    command.type === 'bid' ? command.bid : (command.card ?? null),
  );
  // Someone who makes a move is back.
  return error ?? (player.standIn ? room.updatePlayer(player.id, { standIn: false }) : null);
}

function runAboutPlayer(room: Room, command: CommandAboutPlayer): ErrorCode | null {
  const player = room.player(command.player);
  if (command.player !== null && !player) return 'no-such-player';
  if (command.type === 'set-dealer') return room.update({ firstDealer: command.player });
  if (command.type === 'give-controls') {
    return player && !player.token ? 'needs-device' : room.update({ controls: controlsFor(player) });
  }
  if (!player) return 'no-such-player';
  switch (command.type) {
    case 'set-bot-level':
      return player.kind === 'bot' ? giveToBot(room, player, command.level) : 'no-such-player';
    case 'rename-player':
      return command.correct ? correctName(room, player, command.name) : rename(room, player, command.name);
    case 'remove-player':
      takeSeatFrom(room, player.id, 'removed');
      return giveUpSeat(room, player);
    case 'allow-hints':
      return allowHints(room, player, command.on);
    case 'stand-in':
      if (room.state.mode === 'pad') return 'no-bots-on-pad';
      return player.kind === 'human'
        ? room.updatePlayer(player.id, { standIn: command.on })
        : 'no-such-player';
  }
}

function runAsManager(room: Room, command: ManagerRequest): ErrorCode | null {
  if ('player' in command) return runAboutPlayer(room, command);
  switch (command.type) {
    case 'configure':
      return configure(room, command);
    case 'set-wifi':
      return room.update({ wifi: command.wifi && tidyWifi(command.wifi) });
    case 'set-rules':
      return setRules(room, command);
    case 'save-house-rules':
      return saveHouseRules(room, command);
    case 'delete-house-rules':
      return deleteHouseRules(room, command.name);
    case 'add-bot':
      return addBot(room, command.level);
    case 'add-player':
      return addGuest(room, command.name);
    case 'reorder':
      return reorder(room, command.players);
    case 'answer-claim':
      return answerClaim(room, command);
    case 'start':
      return start(room);
    case 'pause':
      return room.record ? room.update({ paused: command.paused }) : 'not-started';
    case 'skip':
      if (room.holds.current === 'round') room.holds.endCurrent();
      return null;
    case 'redeal':
      return redeal(room);
    case 'end-game':
      return endGame(room);
    case 'rematch':
      return rematch(room);
    case 'to-lobby':
      return toLobby(room);
    case 'pad':
      return writeOnPad(room, command);
  }
}

/** A phone with the controls may bring back a game of its own. */
function managesGame(room: Room, viewer: Viewer, game: string): boolean {
  if (!manages(room.state, viewer)) return false;
  return game === room.state.gameId || gamesWaitingFor(room, viewer).some(({ gameId }) => gameId === game);
}

/** Checks the viewer's right to the command, and carries it out. */
export function runCommand(room: Room, viewer: Viewer, command: Command): ErrorCode | null {
  if (isHostRequest(command)) {
    const isOwnGame = command.type === 'resume' && managesGame(room, viewer, command.game);
    if (!viewer.isHost && !isOwnGame) return 'not-allowed';
    return command.type === 'resume' ? resume(room, command.game) : carryOver(room, command);
  }
  if (!isManagerRequest(command)) return runOwn(room, viewer, command);
  const takesOwnSeatBack = command.type === 'stand-in' && command.player === viewer.playerId && !command.on;
  return manages(room.state, viewer) || takesOwnSeatBack ? runAsManager(room, command) : 'not-allowed';
}
