import type { Snapshot } from '../../shared/protocol';
import type { Panel } from './panels';

/** Whether the book may have standings for the table. A first game need neither ask nor load them. */
export function hasStandings({ book, lastGame }: Snapshot): boolean {
  return book !== undefined && (book.hasSeries || lastGame !== undefined);
}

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
      return snapshot?.game?.results.some(({ carried }) => !carried) ?? false;
    case 'review':
      return snapshot?.lastGame?.hasCards ?? false;
    case 'result':
      return snapshot?.lastGame !== undefined;
    case 'holiday':
      return snapshot !== null && (snapshot.you.isHost || hasStandings(snapshot));
  }
}
