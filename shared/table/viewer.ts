import type { Link } from './ports';

export interface Claim {
  readonly id: string;
  readonly player: string;
  readonly name: string | null;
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
