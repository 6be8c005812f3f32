import type { Snapshot } from '../../shared/protocol';

/** Time to see the last card before it goes, at normal pace. */
export const LAST_CARD_MS = 800;

/** Whether the viewer is asked for a card, and only one will do. */
export function hasOneCardToPlay({ prompt }: Snapshot): boolean {
  const choice = prompt?.choice;
  return choice?.kind === 'forehead-card' || (choice?.kind === 'card' && choice.options.length === 1);
}

/**
 * Whether the page plays the viewer's card for them: the round's last, unless it is also the first. An earlier
 * forced card never does, since the speed would tell the others. A stand-in is left to play, as a card from
 * the page would send it away.
 */
export function playsItself(snapshot: Snapshot): boolean {
  const round = snapshot.game?.round;
  if (!round || snapshot.players[snapshot.you.player ?? -1]?.standIn) return false;
  return hasOneCardToPlay(snapshot) && round.hand.length === 1 && round.cards > 1;
}
