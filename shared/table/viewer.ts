import type { Face } from '../protocol';
import type { Link } from './ports';
import { holdsControls, manages } from './roster';
import type { TableState } from './state';

export interface Claim {
  readonly id: string;
  /** Null for a latecomer, who asks for a seat that is not there yet. */
  readonly player: string | null;
  readonly name: string | null;
  readonly face?: Face | null;
  /** Asks for the controls of a score pad, and for no seat. */
  readonly scorer?: true;
  /** Only borrows the seat. */
  readonly loan?: true;
  /** The name of someone who already plays on the device that asks. */
  readonly beside?: string;
  readonly status: 'waiting' | 'refused';
}

/** Someone connected to the table. What they may see follows from `playerId` alone. */
export interface Viewer {
  readonly link: Link;
  readonly isHost: boolean;
  playerId: string | null;
  /** Says which person this is. It is kept while they have no seat, since a past game may come back. */
  token: string | undefined;
  claim: Claim | null;
}

/** Those who need a private table's code. A table display on the host's own machine does not. */
export function onlookers(state: TableState, viewers: Iterable<Viewer>): Viewer[] {
  return [...viewers].filter(
    (viewer) => viewer.playerId === null && !manages(state, viewer) && viewer.link.isRemote,
  );
}

/** A connection with no seat shows the table, but for those that a score pad is written on: the host's and the scorer's. */
export function hasDisplay(state: TableState, viewers: Iterable<Viewer>): boolean {
  const seatless = [...viewers].filter(({ playerId }) => playerId === null);
  if (state.mode !== 'pad') return seatless.length > 0;
  const others = seatless.filter(({ isHost, token }) => isHost || !holdsControls(state, token));
  return others.length > (others.some(({ isHost }) => isHost) ? 1 : 0);
}
