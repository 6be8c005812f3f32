import type { Snapshot } from '../../shared/protocol';
import type { Panel } from './panels';

/** Whether a panel has anything to show this viewer now. */
export function isAvailable(panel: Panel, snapshot: Snapshot | null, isDesktop: boolean): boolean {
  switch (panel) {
    case 'menu':
    case 'rules':
      return true;
    case 'book':
      // The desktop app has a cabin book of its own, also as a guest at another table.
      return isDesktop || snapshot?.you.isHost === true;
    case 'qr':
      return snapshot !== null;
    case 'sheet':
      return snapshot !== null && snapshot.table.stage !== 'lobby';
    case 'hands':
    case 'review':
      return snapshot?.game?.results.some(({ carried }) => !carried) ?? false;
  }
}
