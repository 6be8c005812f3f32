import type { PadRoundView } from './pad-view';
import type { RoundView } from './view';

/** Whose bid or card a round waits for. `present` lists those who play it. */
export function awaitedIn(round: RoundView | PadRoundView | null, present: readonly number[]): number[] {
  if (!round) return [];
  if (round.turn !== null) return [round.turn];
  return round.phase === 'bidding' ? present.filter((player) => !round.hasBid[player]) : [];
}
