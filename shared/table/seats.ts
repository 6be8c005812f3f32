import { at, MAX_PLAYERS } from '../engine';
import {
  checkName,
  faceForName,
  tidyText,
  type Face,
  type BotLevel,
  type ErrorCode,
  type RequestOf,
} from '../protocol';
import { controlsAfter, holdsControls } from './controls';
import { hintsAfter } from './hints';
import type { Room } from './room';
import { faceOfPlayer, freeBotName, namesOf, newPlayer } from './roster';
import type { Player } from './state';
import type { Viewer } from './viewer';

export const DEFAULT_BOT_LEVEL: BotLevel = 'normal';

/** The newest connection wins a seat. The older one is told, so that it does not take it back. */
export function unseatViewer(room: Room, playerId: string, reason: 'replaced' | 'removed'): void {
  const viewer = room.viewerOf(playerId);
  if (!viewer) return;
  room.viewers.delete(viewer);
  viewer.link.close(reason);
}

/** The host's own window gives up the seat, and goes on running the table. */
export function takeSeatFrom(room: Room, playerId: string, reason: 'replaced' | 'removed'): void {
  const viewer = room.viewerOf(playerId);
  if (viewer?.isHost) viewer.playerId = null;
  else unseatViewer(room, playerId, reason);
}

/** A new token, so that whoever held the seat before cannot come back with theirs. */
export function seatViewer(
  room: Room,
  viewer: Viewer,
  playerId: string,
  token: string,
  changes: Partial<Player> = {},
): null {
  takeSeatFrom(room, playerId, 'replaced');
  if (holdsControls(room.state, viewer.token))
    room.update({ controls: controlsAfter(room.state, viewer.token, token) });
  if (room.state.hintsFor.some((each) => each === viewer.token))
    room.update({ hintsFor: hintsAfter(room.state, viewer.token, token) });
  room.updatePlayer(playerId, { kind: 'human', level: null, token, standIn: false, left: false, ...changes });
  viewer.playerId = playerId;
  viewer.token = token;
  viewer.claim = null;
  viewer.link.send(JSON.stringify({ type: 'seated', token }));
  return null;
}

function checkFreeSeat({ record, state }: Room): ErrorCode | null {
  if (record) return 'already-started';
  return state.players.length >= MAX_PLAYERS[state.mode] ? 'table-full' : null;
}

function addPerson(
  room: Room,
  typedName: string,
  kind: 'human' | 'guest',
  picked?: Face | null,
): Player | ErrorCode {
  const { players } = room.state;
  const name = tidyText(typedName);
  const problem = checkFreeSeat(room) ?? checkName(name, namesOf(players));
  if (problem) return problem;
  const face = picked ?? faceForName(name, players.map(faceOfPlayer));
  const player = newPlayer(players, { name, bot: null, face }, kind, room.ports.newToken);
  room.update({ players: [...players, player] });
  return player;
}

/** A device that brings its own token can come back to the seat even if the reply never reaches it. */
export function join(room: Room, viewer: Viewer, { name, face, token }: RequestOf<'join'>): ErrorCode | null {
  if (viewer.playerId) return token !== undefined && token === viewer.token ? null : 'already-seated';
  const player = addPerson(room, name, 'human', face);
  if (typeof player === 'string') return player;
  return seatViewer(
    room,
    viewer,
    player.id,
    token && !room.isTokenInUse(token) ? token : room.ports.newToken(),
  );
}

export function addGuest(room: Room, name: string): ErrorCode | null {
  if (room.state.mode !== 'pad') return 'needs-device';
  const player = addPerson(room, name, 'guest');
  return typeof player === 'string' ? player : null;
}

export function addBot(room: Room, level = DEFAULT_BOT_LEVEL): ErrorCode | null {
  const { mode, players } = room.state;
  const problem = mode === 'pad' ? 'no-bots-on-pad' : checkFreeSeat(room);
  if (problem) return problem;
  const bot = newPlayer(players, { name: freeBotName(players), bot: level }, 'human', room.ports.newToken);
  return room.update({ players: [...players, bot] });
}

/** Once the game is over, a new name is for the next one. */
export function rename(
  room: Room,
  player: Player,
  typedName: string,
  bot = player.level,
  face?: Face,
): ErrorCode | null {
  const name = tidyText(typedName);
  const problem = checkName(name, namesOf(room.state.players, player.id));
  if (problem) return problem;
  const index = room.indexOf(player.id);
  const picked = face && { face };
  if (!room.record || room.isGameOver || index === null)
    return room.updatePlayer(player.id, { name, ...picked });
  return room.commit({ type: 'rename', player: index, name, bot, ...picked });
}

/** Two may pick the same animal, since their colours differ. */
export function setFace(room: Room, player: Player, face: Face): ErrorCode | null {
  return face === faceOfPlayer(player) ? null : rename(room, player, player.name, player.level, face);
}

/** Mends a name in a game that is over, and at the table if that player still sits there. */
export function correctName(room: Room, player: Player, typedName: string): ErrorCode | null {
  const seat = room.indexOf(player.id);
  if (!room.record || !room.isGameOver || seat === null) return rename(room, player, typedName);
  const name = tidyText(typedName);
  const { players } = room.record;
  const others = [
    ...players.flatMap((each, index) => (index === seat ? [] : each.name)),
    ...namesOf(room.state.players, player.id),
  ];
  const problem =
    checkName(name, others) ??
    room.commit({ type: 'rename', player: seat, name, bot: at(players, seat).bot });
  return problem ?? (player.isNewcomer ? null : room.updatePlayer(player.id, { name }));
}

/** Makes the seat a bot's, at this level. The saved game is told, if it can be. */
export function giveToBot(room: Room, player: Player, level: BotLevel): null {
  if (room.record) rename(room, player, player.name, level);
  return room.updatePlayer(player.id, { kind: 'bot', level });
}

/** In a game the seat stays: a bot plays it on, or on the pad it is a name without a device. */
export function vacate(room: Room, player: Player): null {
  const { id, level } = player;
  room.replaceToken(player.token, null);
  const { mode, players } = room.state;
  if (!room.record) return room.update({ players: players.filter((each) => each.id !== id) });
  room.updatePlayer(id, {
    standIn: false,
    left: player.left || (mode === 'cards' && player.kind === 'human'),
  });
  return mode === 'pad'
    ? room.updatePlayer(id, { kind: 'guest' })
    : giveToBot(room, player, level ?? DEFAULT_BOT_LEVEL);
}

export function reorder(room: Room, ids: readonly string[]): ErrorCode | null {
  if (room.record) return 'already-started';
  const players = [...new Set(ids)].flatMap((id) => room.player(id) ?? []);
  const isEveryoneOnce = players.length === ids.length && players.length === room.state.players.length;
  return isEveryoneOnce ? room.update({ players }) : 'no-such-player';
}
