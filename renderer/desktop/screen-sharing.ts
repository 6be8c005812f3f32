import type { Snapshot } from '../../shared/protocol';
import type { DesktopState } from '../../shared/protocol/bridge';

/**
 * Whether others may be looking at the screen that is about to show a hand. A TV that mirrors the
 * laptop cannot be told from no TV at all, so a host with one screen and company is always warned.
 */
export function mayShowHandToOthers({ game, table, players, you }: Snapshot, desktop: DesktopState): boolean {
  const holdsCards = game !== null && table.stage === 'playing' && you.player !== null;
  const hasCompany = players.some(({ kind }, player) => kind === 'human' && player !== you.player);
  return holdsCards && hasCompany && desktop.screens === 1 && (you.isHost || desktop.display === 'window');
}
