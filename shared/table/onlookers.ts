import { manages } from './controls';
import type { Room } from './room';
import type { Viewer } from './viewer';

/** Those who need a private table's code. The host's own table display is let be. */
export function onlookers(room: Room): Viewer[] {
  return [...room.viewers].filter(
    (viewer) => viewer.playerId === null && !manages(room.state, viewer) && viewer.link.isRemote,
  );
}

/** A connection with no seat shows the table, but for the one on which a score pad is written. */
export function hasDisplay({ viewers, state, stage }: Room): boolean {
  if (stage === 'lobby') return false;
  const seatless = [...viewers].filter(({ playerId }) => playerId === null);
  const hasScorer = state.mode === 'pad' && seatless.some((viewer) => manages(state, viewer));
  return seatless.length > (hasScorer ? 1 : 0);
}
