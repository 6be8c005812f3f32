import { dealerWhoStays } from './dealer';
import { accept, refuse, type Outcome } from './outcome';
import { openRound, type Pad, type PadRound } from './pad';
import { checkSeating, seatedAt, withNewColumn } from './seating';

/** Sealed bids do not count: new seats mean a new deal, and their players bid again. */
export function isBetweenRounds(round: Pick<PadRound, 'bids' | 'tricks'>): boolean {
  return [...round.bids, ...round.tricks].every((entry) => entry === null);
}

/** Covers leaving, returning and changing seats. */
export function reseat(pad: Pad, round: PadRound, seating: readonly number[]): Outcome<Pad> {
  if (!isBetweenRounds(round)) return refuse('not-between-rounds');
  const refusal = checkSeating(seating, pad.names.length, 'pad');
  if (refusal) return refuse(refusal);
  if (seating.join() === pad.seating.join()) return accept(pad);
  return accept(openRound({ ...pad, seating }, dealerWhoStays(round.dealer, pad.seating, seating)));
}

export function arrive(
  pad: Pad,
  round: PadRound,
  { name, seat, points }: { readonly name: string; readonly seat: number; readonly points: number },
): Outcome<Pad> {
  const player = pad.names.length;
  const widened = { ...pad, ...withNewColumn(pad, player, points), names: [...pad.names, name] };
  return reseat(widened, round, seatedAt(pad.seating, seat, player));
}
