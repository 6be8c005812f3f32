import type { Snapshot } from '../../shared/protocol';
import type { DesktopState } from '../../shared/protocol/bridge';

/**
 * Whether others may be looking at the screen that is about to show a hand. On Windows and macOS a TV that
 * mirrors the laptop cannot be told from no TV at all, so a host with one screen and company is always warned.
 */
export function mayShowHandToOthers({ game, table, players, you }: Snapshot, desktop: DesktopState): boolean {
  const holdsCards = game !== null && table.stage === 'playing' && you.player !== null;
  const hasCompany = players.some(({ kind }, player) => kind === 'human' && player !== you.player);
  if (!holdsCards || !hasCompany || desktop.exposure === 'private') return false;
  return desktop.exposure !== 'only-screen' || you.isHost || desktop.display === 'window';
}
