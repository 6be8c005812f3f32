import type { ErrorCode, HostRequest, ManagerRequest, Request } from '../protocol';
import { isHostRequest, isManagerRequest } from '../protocol/requests';
import { reorder, sitOut } from './chairs';
import { answerClaim, claimSeat } from './claims';
import type { TableContext } from './context';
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
import { deleteHouseRules, saveHouseRules, setRules } from './house-rules';
import { setStartingPoints } from './latecomers';
import { endLoan } from './loans';
import { makeMove, writeOnPad } from './moves';
import { setWifi } from './network';
import type { Question } from './questions';
import { manages } from './roster';
import {
  addBot,
  addGuest,
  allowHints,
  correctName,
  giveToBot,
  join,
  rename,
  setFace,
  takeSeatFrom,
} from './seats';
import { configure } from './settings';
import { takeBack } from './take-backs';
import type { Viewer } from './viewer';

/** A request that may change the table. */
export type Command = Exclude<Request, Question | { type: 'ping' }>;
type OwnCommand = Exclude<Command, ManagerRequest | HostRequest>;
type CommandAboutPlayer = Extract<ManagerRequest, { player: string | null }>;

function runOwn(table: TableContext, viewer: Viewer, command: OwnCommand): ErrorCode | null {
  if (command.type === 'join') return join(table, viewer, command);
  if (command.type === 'claim') return claimSeat(table, viewer, command);
  if (command.type === 'cancel-claim') return (viewer.claim = null);
  if (command.type === 'set-face') {
    const { face, player: id = viewer.playerId } = command;
    if (id !== viewer.playerId && !manages(table.state, viewer)) return 'not-allowed';
    const sitter = table.player(id);
    if (!sitter) return id === null ? 'not-seated' : 'no-such-player';
    return setFace(table, sitter, face);
  }
  if (command.type === 'sit-out') return sitOut(table, viewer, command);
  if (command.type === 'take-back') return takeBack(table, viewer, command.play);

  // The seat comes from the connection, never from the message.
  const player = table.player(viewer.playerId);
  const seat = table.indexOf(viewer.playerId);
  if (!player || seat === null) return 'not-seated';
  if (command.type === 'rename') return rename(table, player, command.name);
  if (command.type === 'end-loan') return endLoan(table, viewer, player);
  if (command.type === 'leave') {
    viewer.playerId = null;
    return giveUpSeat(table, player);
  }
  const error = makeMove(
    table,
    seat,
    command.prompt,
    command.type === 'bid' ? command.bid : (command.card ?? null),
  );
  // Someone who makes a move is back.
  return error ?? (player.standIn ? table.updateSeat(player.id, { standIn: false }) : null);
}

function runAboutPlayer(table: TableContext, command: CommandAboutPlayer): ErrorCode | null {
  const player = table.player(command.player);
  if (command.player !== null && !player) return 'no-such-player';
  if (command.type === 'set-dealer') return table.update({ firstDealer: command.player });
  if (command.type === 'give-controls') {
    const person = player?.person;
    return player && !person?.token ? 'needs-device' : table.update({ controller: person?.id ?? null });
  }
  if (!player) return 'no-such-player';
  switch (command.type) {
    case 'set-bot-level':
      return player.kind === 'bot' ? giveToBot(table, player, command.level) : 'no-such-player';
    case 'rename-player':
      return command.correct ? correctName(table, player, command.name) : rename(table, player, command.name);
    case 'remove-player':
      takeSeatFrom(table, player.id, 'removed');
      return giveUpSeat(table, player);
    case 'allow-hints':
      return allowHints(table, player, command.on);
    case 'set-starting-points':
      return setStartingPoints(table, player.id, command.points);
    case 'stand-in':
      if (table.state.mode === 'pad') return 'no-bots-on-pad';
      return player.kind === 'human'
        ? table.updateSeat(player.id, { standIn: command.on })
        : 'no-such-player';
  }
}

function runAsManager(table: TableContext, viewer: Viewer, command: ManagerRequest): ErrorCode | null {
  if ('player' in command) return runAboutPlayer(table, command);
  switch (command.type) {
    case 'configure':
      return configure(table, command);
    case 'set-wifi':
      return setWifi(table, command.wifi);
    case 'set-rules':
      return setRules(table, command);
    case 'save-house-rules':
      return saveHouseRules(table, command);
    case 'delete-house-rules':
      return deleteHouseRules(table, command.name);
    case 'add-bot':
      return addBot(table, command.level);
    case 'add-player':
      return addGuest(table, command.name);
    case 'reorder':
      return reorder(table, command.players);
    case 'answer-claim':
      return answerClaim(table, viewer, command);
    case 'start':
      return start(table, command.sitOut);
    case 'pause':
      return table.record ? table.update({ paused: command.paused }) : 'not-started';
    case 'skip':
      if (table.holds.current === 'round') table.holds.endCurrent();
      return null;
    case 'redeal':
      return redeal(table);
    case 'end-game':
      return endGame(table);
    case 'rematch':
      return rematch(table, command.sitOut);
    case 'to-lobby':
      return toLobby(table);
    case 'pad':
      return writeOnPad(table, command);
  }
}

/** A phone with the controls may bring back a game of its own. */
function managesGame(table: TableContext, viewer: Viewer, game: string): boolean {
  if (!manages(table.state, viewer)) return false;
  return game === table.state.gameId || gamesWaitingFor(table, viewer).some(({ gameId }) => gameId === game);
}

/** Checks the viewer's right to the command, and carries it out. */
export function runCommand(table: TableContext, viewer: Viewer, command: Command): ErrorCode | null {
  if (isHostRequest(command)) {
    const isOwnGame = command.type === 'resume' && managesGame(table, viewer, command.game);
    if (!viewer.isHost && !isOwnGame) return 'not-allowed';
    return command.type === 'resume' ? resume(table, command.game) : carryOver(table, command);
  }
  if (!isManagerRequest(command)) return runOwn(table, viewer, command);
  const maySetStandIn =
    command.type === 'stand-in' &&
    (command.on ? table.mayActForAbsent(viewer, command.player) : command.player === viewer.playerId);
  const mayPause = command.type === 'pause' && viewer.playerId !== null;
  const isAllowed = manages(table.state, viewer) || maySetStandIn || mayPause;
  return isAllowed ? runAsManager(table, viewer, command) : 'not-allowed';
}
