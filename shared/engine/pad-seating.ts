import { dealerWhoStays } from './dealer';
import { accept, refuse, type Outcome } from './outcome';
import { MAX_PAD_COLUMNS, openRound, type Pad, type PadRound } from './pad';
import { MAX_PLAYERS, MIN_PLAYERS } from './rules';

/** Sealed bids do not count: new seats mean a new deal, and their players bid again. */
export function isBetweenRounds(round: Pick<PadRound, 'bids' | 'tricks'>): boolean {
  return [...round.bids, ...round.tricks].every((entry) => entry === null);
}

/** Covers leaving, returning and changing seats. */
export function reseat(pad: Pad, round: PadRound, seating: readonly number[]): Outcome<Pad> {
  if (!isBetweenRounds(round)) return refuse('not-between-rounds');
  if (new Set(seating).size !== seating.length || seating.some((player) => pad.names[player] === undefined)) {
    return refuse('no-such-player');
  }
  if (seating.length < MIN_PLAYERS) return refuse('too-few-players');
  if (seating.length > MAX_PLAYERS.pad) return refuse('too-many-players');
  if (seating.join() === pad.seating.join()) return accept(pad);
  return accept(openRound({ ...pad, seating }, dealerWhoStays(round.dealer, pad.seating, seating)));
}

export function arrive(
  pad: Pad,
  round: PadRound,
  { name, seat, points }: { readonly name: string; readonly seat: number; readonly points: number },
): Outcome<Pad> {
  const player = pad.names.length;
  if (player >= MAX_PAD_COLUMNS) return refuse('too-many-players');
  const start = points === 0 ? [] : [{ player, afterRounds: pad.results.length, points, note: null }];
  const results = pad.results.map((result) => ({
    ...result,
    bids: [...result.bids, null],
    tricks: [...result.tricks, null],
  }));
  const widened = {
    ...pad,
    names: [...pad.names, name],
    results,
    adjustments: [...pad.adjustments, ...start],
  };
  return reseat(widened, round, [...pad.seating.slice(0, seat), player, ...pad.seating.slice(seat)]);
}
