import { holdsControls, manages } from './controls';
import type { Room } from './room';
import type { Viewer } from './viewer';

/** Those who need a private table's code. The host's own table display is let be. */
export function onlookers(room: Room): Viewer[] {
  return [...room.viewers].filter(
    (viewer) => viewer.playerId === null && !manages(room.state, viewer) && viewer.link.isRemote,
  );
}

/** A connection with no seat shows the table, but for those that a score pad is written on: the host's and the scorer's. */
export function hasDisplay({ viewers, state, stage }: Room): boolean {
  if (stage === 'lobby') return false;
  const seatless = [...viewers].filter(({ playerId }) => playerId === null);
  if (state.mode !== 'pad') return seatless.length > 0;
  const others = seatless.filter(({ isHost, token }) => isHost || !holdsControls(state, token));
  return others.length > (others.some(({ isHost }) => isHost) ? 1 : 0);
}
