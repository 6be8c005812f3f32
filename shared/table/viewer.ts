import type { Face } from '../protocol';
import type { Link } from './ports';

export interface Claim {
  readonly id: string;
  /** Null for a latecomer, who asks for a seat that is not there yet. */
  readonly player: string | null;
  readonly name: string | null;
  readonly face?: Face | null;
  /** Asks for the controls of a score pad, and for no seat. */
  readonly scorer?: true;
  readonly status: 'waiting' | 'refused';
}

/** Someone connected to the table. What they may see follows from `playerId` alone. */
export interface Viewer {
  readonly link: Link;
  readonly isHost: boolean;
  playerId: string | null;
  /** Kept when it gives no seat at present, since a game that was set aside may come back. */
  token: string | undefined;
  claim: Claim | null;
}
