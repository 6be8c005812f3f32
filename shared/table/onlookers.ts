import { manages } from './controls';
import type { Room } from './room';
import type { Viewer } from './viewer';

/** Those who need a private table's code. The host's own table display is let be. */
export function onlookers(room: Room): Viewer[] {
  return [...room.viewers].filter(
    (viewer) => viewer.playerId === null && !manages(room.state, viewer) && viewer.link.isRemote,
  );
}
