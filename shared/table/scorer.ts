// Keeping the score pad without playing: the controls, and no seat.
import { checkName, tidyText, type ErrorCode } from '../protocol';
import type { Room } from './room';
import type { Viewer } from './viewer';

export function askToScore(room: Room, viewer: Viewer, typedName = ''): ErrorCode | null {
  if (room.state.mode !== 'pad') return 'wrong-phase';
  const name = tidyText(typedName);
  const problem = checkName(name, []);
  if (!problem)
    viewer.claim = { id: room.ports.newToken(), player: null, name, scorer: true, status: 'waiting' };
  return problem;
}

/** A token that holds a seat in a game set aside is kept, so that the seat is still theirs when it comes back. */
export function makeScorer(room: Room, viewer: Viewer, name: string): null {
  const token =
    viewer.token !== undefined && room.isTokenInUse(viewer.token) ? viewer.token : room.ports.newToken();
  room.update({ controls: { name, token } });
  viewer.token = token;
  viewer.claim = null;
  viewer.link.send(JSON.stringify({ type: 'seated', token }));
  return null;
}
