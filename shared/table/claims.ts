// Asking for a seat that is not free to take, or to keep the score, and a manager's answer.
import { at } from '../engine';
import { checkName, faceForName, tidyText, type ErrorCode, type RequestOf } from '../protocol';
import { controlsAfter } from './controls';
import { addLatecomer, askToJoin } from './latecomers';
import type { Room } from './room';
import { faceOfPlayer, namesOf } from './roster';
import { askToScore, makeScorer } from './scorer';
import { rename, seatViewer } from './seats';
import type { Player } from './state';
import type { Viewer } from './viewer';

function grantSeat(room: Room, viewer: Viewer, player: Player, newName: string | null): ErrorCode | null {
  const isRenamed = newName !== null || player.kind === 'bot';
  const face = newName === null ? undefined : faceForName(newName, room.state.players.map(faceOfPlayer));
  const problem = isRenamed ? rename(room, player, newName ?? player.name, null, face) : null;
  if (problem) return problem;
  const token = room.ports.newToken();
  const isSamePerson = newName === null && (player.kind !== 'bot' || player.left);
  if (isSamePerson) {
    room.replaceToken(player.token, token);
    return seatViewer(room, viewer, player.id, token);
  }
  // The controls were handed to a person, not to the chair. So was every other request for it.
  room.update({ controls: controlsAfter(room.state, player.token, null) });
  for (const other of room.viewers) {
    if (other.claim?.player === player.id) other.claim = { ...other.claim, status: 'refused' };
  }
  return seatViewer(room, viewer, player.id, token, { isNewcomer: room.isGameOver });
}

export function claimSeat(room: Room, viewer: Viewer, request: RequestOf<'claim'>): ErrorCode | null {
  if (viewer.playerId) return 'already-seated';
  if (request.player === null && request.scorer) return askToScore(room, viewer, request.name);
  if (request.player === null) return askToJoin(room, viewer, request);
  const player = room.player(request.player);
  if (!player) return 'no-such-player';
  const name = request.name === undefined ? null : tidyText(request.name);
  const problem = name === null ? null : checkName(name, namesOf(room.state.players, player.id));
  if (problem) return problem;
  // The host need not ask themselves, unless it would push someone out.
  if (viewer.isHost && !room.viewerOf(player.id)) return grantSeat(room, viewer, player, name);
  viewer.claim = { id: room.ports.newToken(), player: player.id, name, status: 'waiting' };
  return null;
}

export function answerClaim(room: Room, answer: RequestOf<'answer-claim'>): ErrorCode | null {
  const viewer = [...room.viewers].find(
    ({ claim }) => claim?.id === answer.claim && claim.status === 'waiting',
  );
  const claim = viewer?.claim;
  if (!viewer || !claim) return 'no-such-claim';
  if (!answer.approve) {
    viewer.claim = { ...claim, status: 'refused' };
    return null;
  }
  if (claim.scorer) return makeScorer(room, viewer, claim.name ?? '');
  const player = room.player(claim.player);
  if (player) return grantSeat(room, viewer, player, claim.name);
  const column = room.state.players.length;
  return (
    addLatecomer(room, claim, answer) ??
    seatViewer(room, viewer, at(room.state.players, column).id, room.ports.newToken())
  );
}
