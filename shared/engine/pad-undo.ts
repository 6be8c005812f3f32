import { accept, refuse, type Outcome } from './outcome';
import type { Pad, PadRound } from './pad';
import { countWhenAllAreIn } from './pad-round';

/** The sealed bid that the last step threw away unseen, by writing over it or by changing the seats. */
function droppedSeal({ lastStep, results }: Pad, before: PadRound, player: number): number | null {
  const isOverwritten =
    lastStep?.type === 'bid' && lastStep.round === results.length && lastStep.player === player;
  const isNewDeal = lastStep?.type === 'reseat' || lastStep?.type === 'arrive';
  return isOverwritten || isNewDeal ? (before.sealed[player] ?? null) : null;
}

/**
 * Bids that are sealed now stay sealed. Bids that were revealed have been seen, so their players bid again.
 * Saved games hold undos without `restoreSealed`, and their later events rest on a dropped bid staying dropped.
 */
export function undo(pad: Pad, restoreSealed: boolean): Outcome<Pad> {
  const { previous, round, results, seating } = pad;
  if (!previous) return refuse('nothing-to-undo');
  const before = previous.round;
  if (!before || !round) return accept(previous);
  const isSameDeal = previous.results.length === results.length && previous.seating === seating;
  const sealed = before.bids.map((bid, player) => {
    if (bid !== null) return null;
    const standing = isSameDeal ? (round.sealed[player] ?? null) : null;
    return standing ?? (restoreSealed ? droppedSeal(pad, before, player) : null);
  });
  const restored = { ...before, sealed, counting: false };
  return accept({ ...previous, round: countWhenAllAreIn(previous, restored) });
}
