import type { AnyRound } from '../../shared/engine';

/** A bid as the table sees it, and as BidHand draws it. */
export interface ShownBid {
  /** Null while it is sealed. */
  readonly bid: number | null;
  /** The bid that was given up. */
  readonly from: number | null;
  /** Its player must change it. */
  readonly struck: boolean;
}

/** A round that is written on the sheet has only its bids left. */
type Bidding = Pick<AnyRound, 'bids' | 'changed'> & Partial<Pick<AnyRound, 'hasBid' | 'phase' | 'turn'>>;

/** Null until the player has bid. */
export function bidOf({ bids, changed, hasBid, phase, turn }: Bidding, player: number): ShownBid | null {
  const bid = bids[player] ?? null;
  if (bid === null && !hasBid?.[player]) return null;
  const from = changed?.player === player ? changed.from : null;
  return { bid, from, struck: phase === 'changing' && turn === player };
}

export function isSealed(round: Bidding, player: number): boolean {
  return bidOf(round, player)?.bid === null;
}

export function areBidsShown({ phase }: AnyRound): boolean {
  return phase !== 'bidding' && phase !== 'counting';
}
